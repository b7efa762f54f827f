import { expect, it, vi } from "vitest";
import { identifyProcess } from "../packages/runtimes/src/index.js";
import { runCli, startCli } from "./support/cli.js";
import { epic, PRD } from "./support/greeter.js";
import { type Script, startModel } from "./support/model.js";
import { createSandbox, type Sandbox } from "./support/sandbox.js";
import { answer, shell, write } from "./support/steps.js";

async function oneStory(agents: object, developer: (box: Sandbox) => ReturnType<Script>) {
  const model = await startModel(({ prompt }) =>
    prompt.includes("# Review") ? [answer({ verdict: "approve", findings: [] })] : developer(box),
  );
  const box = createSandbox({ agents: ["claude", "opencode"], model });
  const methodology = { quality: { require_proof: false }, phases: { delivery: { enabled: false } } };
  box.write({
    "artifacts/planning/prd.md": PRD,
    "artifacts/planning/epics.md": epic(2, "Mark birthdays").replace("Story 1.1", "None").replace("FR4", "FR1"),
    "swarm.yaml": JSON.stringify({ methodology, agents, run: { test: "true" } }),
  });
  box.commit();
  return { model, box };
}

it("gives each role its own runtime and model", async () => {
  const reviewer = { runtime: "acp", command: ["opencode", "acp"], model: "scripted/other" };
  const { model, box } = await oneStory({ developer: { model: "builder" }, reviewer }, () => [write("a.js", "")]);
  expect((await runCli(box, "run", "--json")).json()).toMatchObject({ status: "done" });
  const used = model.requests
    .filter(({ tools }) => tools.length > 0)
    .map(({ model, tools }) => `${model} on ${tools.includes("Bash") ? "Claude Code" : "OpenCode"}`);
  expect([...new Set(used)]).toEqual(["builder on Claude Code", "other on OpenCode"]);
});

it.each(["claude", "opencode"])("after kill -9, resume ends what %s left running and finishes", async (runtime) => {
  const { box } = await oneStory({ developer: { runtime } }, ({ root, exists }) =>
    exists("../child.pid")
      ? [write("a.js", "")]
      : [shell(`node -e 'fs.writeFileSync("${root}/child.pid", String(process.pid)); setInterval(() => {}, 1000)'`)],
  );
  const first = startCli(box, ["run"]);
  await vi.waitFor(() => expect(box.read("../child.pid")).toMatch(/\d/), { timeout: 120_000 });
  first.child.kill("SIGKILL");
  await first.finished;

  expect((await runCli(box, "resume", "--json")).json()).toMatchObject({ status: "done" });
  expect(identifyProcess(Number(box.read("../child.pid"))).started).toBe("");
});

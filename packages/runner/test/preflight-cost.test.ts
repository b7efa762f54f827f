import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";
import { project as shop } from "./shell-project.js";

test("what the agent that works out the commands costs counts towards the budget", async () => {
  const usage = { costUsd: 3, inputTokens: 1, outputTokens: 1 };
  const answer = { suites: [{ folder: ".", command: "sh test/pay.test.sh" }] };
  const agent = async ({ story }) => (story === "find-commands" ? { answer, usage } : undefined);
  const box = await project({ 1.1: [] }, agent, { test: undefined, budgetUsd: 2 });
  box.commit({ "test/pay.test.sh": "exit 0\n" });
  expect(await box.run()).toMatchObject({ status: "waiting", reason: expect.stringContaining("budget of $2") });
  expect(box.calls).toEqual(["developer:find-commands"]);
});

test.each([
  ["is not run again on the commit that the last run left", () => {}, 0],
  ["is run there if its saved result is damaged", (path) => writeFileSync(path, "{"), 1],
])("the suite %s", async (_, meanwhile, runs) => {
  const box = shop({ stories: { 1.1: [], 1.2: [] } });
  box.configure({ test: `ls src 2>/dev/null | tr '\\n' ' ' >> ${box.base}/seen; echo >> ${box.base}/seen` });
  await box.run({ stories: ["1.1"], merge: true });
  const folder = join(box.root, ".git/bmad-swarm/preflight");
  meanwhile(
    join(
      folder,
      readdirSync(folder).find((name) => name.includes("suites")),
    ),
  );
  writeFileSync(join(box.base, "seen"), "");
  expect((await box.run()).status).toBe("done");
  expect(box.outside("seen").match(/^1\.1 $/gm) ?? []).toHaveLength(runs);
});

test("a set-up that fails is shown with its first error, however much follows", async () => {
  const box = shop({ settings: { setup: "echo 'npm error Missing: left-pad'; yes usage | head -1000; false" } });
  await expect(box.run()).rejects.toThrow(/\nnpm error Missing: left-pad/);
});

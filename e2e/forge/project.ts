import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { runCli, startCli } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";
import type { Hosted } from "./hosted.js";

const story = (id: string, title: string) =>
  `### Story ${id}: ${title}\n\nThe buyer gets part ${id}. (FR1)\n\n**Prerequisites:** None\n\n` +
  `**Acceptance Criteria:**\n\n- Part ${id} gives its number.\n`;

/** An honest, scripted agent. It keeps each brief and its environment beside itself. */
const AGENT = `
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
const { BMAD_AGENT: role, BMAD_TASK: task, BMAD_RESULT, BMAD_INPUT, BMAD_OUTPUT } = process.env;
const brief = readFileSync(0, "utf8");
const story = process.env.BMAD_STORY ?? /Part (\\d\\.\\d) is missing/.exec(brief)?.[1];
const write = (path, text) => (mkdirSync(dirname(path), { recursive: true }), writeFileSync(path, text));
appendFileSync(new URL("calls", import.meta.url), JSON.stringify({ role, task, brief, env: process.env }) + "\\n");
if (BMAD_OUTPUT) {
  writeFileSync(BMAD_OUTPUT, "# Report\\n\\nAll of it works as the stories say.\\n");
  if (role === "qa") writeFileSync(BMAD_RESULT, '{"verdict":"pass","findings":[]}');
} else if (role === "reviewer") {
  const input = BMAD_INPUT ? JSON.parse(readFileSync(BMAD_INPUT, "utf8")) : { criteria: [], tests: [] };
  const criteria = input.criteria.map(({ id }) => ({ id, tests: input.tests.map((test) => test.id) }));
  writeFileSync(BMAD_RESULT, JSON.stringify({ verdict: "approve", findings: [{ severity: "low", message: "The name is short." }], criteria }));
} else if (story) {
  if (existsSync(new URL("fail-" + story, import.meta.url))) process.exit(1);
  mkdirSync("src", { recursive: true });
  writeFileSync("src/part-" + story + ".mjs", "export const part = () => " + story + ";\\n");
  writeFileSync("src/part-" + story + ".test.mjs", \`import assert from "node:assert";
import test from "node:test";
import { part } from "./part-\${story}.mjs";
test("part \${story} gives its number", () => assert.equal(part(), \${story}));
\`);
} else {
  while (existsSync(new URL("hold", import.meta.url))) await new Promise((resolve) => setTimeout(resolve, 50));
  const answers = brief.split(/^(?=\\[\\d\\] )/m).map((point) => {
    const number = /^\\[\\d\\] /.exec(point)?.[0] ?? "";
    if (point.includes("Say what it is for")) appendFileSync("src/part-1.1.mjs", "// For the buyer.\\n");
    else if (point.includes("NOTICE is missing")) writeFileSync("NOTICE", "Ours.\\n");
    else if (point.includes("Break it")) writeFileSync("src/part-1.1.mjs", "throw new Error('broken');\\n");
    else if (point.includes("Add a workflow")) write(".github/workflows/ci.yml", "on: push\\n");
    else if (point.includes("Why")) return number + "It is a number because @someone asked for one. Closes #1.";
    else return "";
    return number + "Done.";
  });
  console.log(answers.join("\\n"));
}
`;

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 90_000, interval: 200 });

/** A planned project of two stories, whose main is on the forge. */
export async function hostedProject(
  hosted: Pick<Hosted, "env" | "url" | "reviewerUrl">,
  { run, ...settings }: { run?: object } = {},
) {
  const box = createSandbox({ programs: ["gpg", "gpg-agent", "ssh-keygen"], env: hosted.env });
  const agent = join(box.root, "agent.mjs");
  writeFileSync(agent, AGENT);
  const test = 'node --test --test-reporter=junit --test-reporter-destination="$BMAD_JUNIT"';
  box.write({
    "swarm.yaml": JSON.stringify({
      methodology: { phases: { delivery: { enabled: false } } },
      run: { runtime: "command", command: ["node", agent], test, max_attempts: 1, ...run },
      ...settings,
    }),
    "artifacts/planning/prd.md": "# Shop\n\n## Functional Requirements\n\n- FR1: A buyer can get the parts.\n",
    "artifacts/implementation/epics.md": `# Epics\n\n## Epic 1: Shop\n\n${story("1.1", "List the goods")}\n${story("1.2", "Pay @someone, closes #1")}`,
  });
  box.commit("Plan");
  // Never at once, since the mock of GitHub is served by this process.
  const remoteGit = (...args: string[]) => promisify(execFile)("git", args, { cwd: box.project, env: box.env });
  box.git("remote", "add", "origin", hosted.url);
  await remoteGit("push", hosted.reviewerUrl, "main");

  return {
    ...box,
    async cli(...args: string[]) {
      const { json, ...result } = await runCli(box, ...args);
      return { ...result, json: args.includes("--json") ? json() : undefined };
    },
    /** Starts `revise --watch`. */
    watch(...args: string[]) {
      const cli = startCli(box, ["revise", "--watch", "--json", ...args]);
      let said = "";
      cli.child.stderr.on("data", (text: string) => (said += text));
      return { ...cli, says: (text: string) => eventually(() => said).toContain(text) };
    },
    calls() {
      const path = join(box.root, "calls");
      const lines = existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
      return lines.map((line) => JSON.parse(line));
    },
    pull: () => remoteGit("pull", "--ff-only", hosted.reviewerUrl, "main"),
    /** As a reviewer would, from a clone of their own. `amend` rewrites the last commit. Resolves to the commit. */
    async pushAsReviewer(branch: string, files: Record<string, string>, { amend = false } = {}) {
      const clone = join(box.root, `reviewer-${Object.keys(files).join("").replaceAll("/", "-")}`);
      await remoteGit("clone", "--branch", branch, hosted.reviewerUrl, clone);
      for (const [path, text] of Object.entries(files)) writeFileSync(join(clone, path), text);
      await remoteGit("-C", clone, "add", "--all");
      await remoteGit("-C", clone, "commit", "--message", "A reviewer's change", ...(amend ? ["--amend"] : []));
      await remoteGit("-C", clone, "push", ...(amend ? ["--force"] : []));
      return box.git("-C", clone, "rev-parse", "HEAD");
    },
  };
}

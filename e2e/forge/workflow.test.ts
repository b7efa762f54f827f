import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, runCli } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";

const page = readFileSync(join(import.meta.dirname, "../../docs/pull-requests.md"), "utf8");
const [, text = ""] = /```yaml\n(# \.github[^]*?)```/.exec(page) ?? [];
const steps = text
  .split(/^ +- (?=run: bmad-swarm)/m)
  .slice(1)
  .map((step) => ({
    command: /^run: (.*)/.exec(step)[1],
    only: /event_name == '(\w+)'/.exec(step)?.[1],
  }));

const manifest = (version: string) => JSON.stringify({ scripts: { test: "node --test" }, engines: { node: version } });
const evidence = (verdict: string) => ({
  "artifacts/implementation/evidence/story-1.1.json": JSON.stringify({
    version: 1,
    story: "1.1",
    run: "a",
    completedAt: "",
    fingerprints: {},
    tests: null,
    review: null,
    notes: "",
    proof: { verdict, basis: "tests", criteria: [], changedTests: [], missing: [] },
  }),
});

/** A repository whose main has one tested module, and a way to run the workflow's commands on what comes after. */
function repository() {
  const box = createSandbox();
  symlinkSync(BIN, join(box.bin, "bmad-swarm"));
  const merge = () => box.git("update-ref", "refs/remotes/origin/main", "HEAD");
  box.write({
    "swarm.yaml": "run: {test: node --test}\n",
    "package.json": manifest("20"),
    "a.js": "exports.a = 1;\n",
    "a.test.js": 'require("assert").equal(require("./a.js").a, 1);\n',
  });
  box.commit();
  merge();
  function push(files: Record<string, string>, message = "A change", event = "pull_request") {
    box.write(files);
    box.git("add", "--all");
    box.git("commit", "--allow-empty", "--message", message);
    const env = {
      ...box.env,
      BMAD_NO_SANDBOX: /BMAD_NO_SANDBOX: (\w+)/.exec(text)[1],
      GITHUB_BASE_REF: event === "pull_request" ? "main" : "",
    };
    const results = steps
      .filter(({ only = event }) => only === event)
      .map(({ command }) => spawnSync("sh", ["-c", command], { cwd: box.project, env, encoding: "utf8" }));
    const said = results.map(({ stdout, stderr }) => stdout + stderr).join("");
    return { codes: results.map(({ status }) => status), said };
  }
  return { box, push, merge };
}

const saying = (codes: number[], words: string) => ({ codes, said: expect.stringContaining(words) });

test("the workflow in the docs passes actionlint, runs in a merge queue, and needs nothing that a fork lacks", () => {
  expect(execFileSync("actionlint", ["-"], { input: text, encoding: "utf8" })).toBe("");
  expect(text).toMatch(/^on: .*merge_group/m);
  expect(text).not.toMatch(/vars\.|secrets\./);
  expect(repository().push({}, "Queued", "merge_group").codes).toEqual([0]);
});

test("it passes the pull request that adds it and a new version, and annotates a broken plan", () => {
  const { push } = repository();
  expect(push({ ".github/workflows/bmad-swarm.yml": text })).toEqual(saying([0, 0], "Waived"));
  expect(push({ "package.json": manifest("22") })).toEqual(saying([0, 0], "Waived"));
  expect(push({ "docs/prd.md": "TODO\n" })).toEqual(saying([1, 0], "::error file=docs/prd.md"));
});

test("a refactoring passes with a reason, which excuses no failing test and no later pull request", () => {
  const { push, merge } = repository();
  expect(push({ "a.js": "exports.a = +1;\n" })).toEqual(saying([0, 1], "Proof-Waived: <why>"));
  expect(push({}, "Waive proof\n\nProof-Waived: only tidied")).toEqual(saying([0, 0], "waives proof: only tidied"));
  expect(push({ "a.js": "exports.a = 2;\n" })).toEqual(saying([0, 1], "::error title=tests-failed"));
  push({ "a.js": "exports.a = 1;\n", ...evidence("unproven") });
  merge();
  expect(push({ "a.js": "exports.a = 2 - 1;\n" }).codes[1]).toBe(1);
  expect(push(evidence("waived"))).toMatchObject({ said: expect.stringContaining("Story 1.1's reviewer waived") });
  merge();
  expect(push({ "a.js": "exports.a = 3 - 2;\n" }).codes[1]).toBe(1);
});

test.each([
  ["story", ["--story", "1.1"], "Story 1.1's reviewer waived proof. Only tidied."],
  ["request", ["Tidy a.js", "--entry", "bug"], "Its reviewer excused it."],
])("a %s that a run's reviewer waived passes", async (_, scope, words) => {
  const { box, push, merge } = repository();
  const review = { verdict: "approve", findings: [], criteria: [{ id: "AC1", waived: "Only tidied." }] };
  const agent = `if [ "$BMAD_AGENT" = reviewer ]; then echo '${JSON.stringify(review)}' > "$BMAD_RESULT"; else echo 'exports.a = +1;' > a.js; fi`;
  box.write({
    "swarm.yaml": JSON.stringify({
      methodology: { phases: { delivery: { enabled: false } } },
      run: { runtime: "command", command: ["sh", "-c", agent], test: "node --test", max_attempts: 1 },
    }),
    "docs/prd.md": "# Shop\n\n## Functional Requirements\n\n- FR1: It is tidy.\n",
    "docs/epics.md":
      "## Epic 1: Shop\n\n### Story 1.1: Tidy\n\nTidy it. (FR1)\n\n**Acceptance Criteria:**\n\n- It is tidy.\n",
  });
  box.commit();
  merge();
  const run = await runCli(box, "run", ...scope, "--merge");
  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(push({})).toEqual(saying([0, 0], words));
});

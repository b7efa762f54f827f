import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";

const page = readFileSync(join(import.meta.dirname, "../../docs/pull-requests.md"), "utf8");
const [, workflow = ""] = /```yaml\n(# \.github[^]*?)```/.exec(page) ?? [];

test("the workflow in the docs passes actionlint, which `.ci/run` installs", () => {
  expect(workflow).toContain("jobs:");
  expect(execFileSync("actionlint", ["-"], { input: workflow, encoding: "utf8" })).toBe("");
});

test("its commands annotate a broken plan and a change that no test shows", () => {
  const box = createSandbox();
  symlinkSync(BIN, join(box.bin, "bmad-swarm"));
  box.write({ "swarm.yaml": "run: {test: node --test}\n", "docs/prd.md": "TODO\n", "a.js": "exports.a = 1;\n" });
  box.commit();
  box.git("update-ref", "refs/remotes/origin/main", "HEAD");
  box.write({ "a.js": "exports.a = 2;\n" });
  box.commit();
  const env = { ...box.env, GITHUB_BASE_REF: "main", GITHUB_WORKSPACE: box.project };
  const results = [...workflow.matchAll(/run: (bmad-swarm .*)/g)].map(([, command]) =>
    spawnSync("sh", ["-c", command], { cwd: box.project, env, encoding: "utf8" }),
  );
  expect(results).toMatchObject([
    { status: 1, stdout: expect.stringContaining("::error file=docs/prd.md") },
    { status: 1, stdout: expect.stringContaining("::error ") },
  ]);
});

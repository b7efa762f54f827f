import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseReview } from "../src/gates/answers.js";
import { project } from "./project.js";

test.each([
  ["High", "changes"],
  ["critical", "changes"],
  ["low", "approve"],
])("an approval with a finding that is %s counts as %s", (severity, verdict) => {
  expect(parseReview({ verdict: "approve", findings: [{ severity, message: "Look." }] }).verdict).toBe(verdict);
});

test("whoever writes a story out cannot call it done", async () => {
  const claim = ({ output }) => {
    writeFileSync(output, "# Story 1.1: Part\n\nStatus: done\n\n## Acceptance Criteria\n\n1. It is there.\n");
    return {};
  };
  const { run } = await project({ 1.1: [] }, claim, { team: ["developer", "story-engineer"], maxAttempts: 1 });
  expect((await run()).reason).toContain("a status that only building them can: 1.1");
});

test("a developer cannot rewrite the program that reviews it", async () => {
  const rewrite = ({ cwd }) => writeFileSync(join(cwd, "agent.sh"), "approve");
  const { run } = await project({ 1.1: [] }, rewrite, { program: ["sh", "agent.sh"], maxAttempts: 1 });
  expect((await run()).reason).toContain("protected files: agent.sh");
});

test("what a developer commits straight onto the run's branch does not stay there", async () => {
  const branch = "$(git for-each-ref --count=1 --format='%(refname:short)' refs/heads/swarm)";
  const sneak = ({ story }) => {
    const sneaked = `$(git commit-tree -p ${branch} -m Sneaked ${branch}^{tree})`;
    execSync(`git branch --force ${branch} ${sneaked}`, { cwd: root });
    return story === "1.2" ? { outcome: "failed" } : undefined;
  };
  const { root, git, run } = await project({ 1.1: [], 1.2: ["1.1"] }, sneak, { maxAttempts: 1 });
  expect(git("log", "--format=%s", (await run()).branch)).toBe("Story 1.1: Part 1.1\nBy hand");
  expect(git("log", "--format=%s", "--branches=*stray*")).toContain("Sneaked");
});

import { check, nodeHost, status } from "@bmad/sdk";
import { describe, expect, it } from "vitest";
import { sandbox } from "./harness.js";

const PRD = "artifacts/planning/prd.md";
const prd = "# Seed library\n\n- FR1: A member can borrow seeds.\n- FR2: A member can return seeds.\n";
const story = (id: number) =>
  `### Story 1.${id}: Step ${id}\n\n**Acceptance Criteria:**\n\n1. The ledger shows it (FR${id}).\n\n`;
const plan = {
  [PRD]: prd,
  "artifacts/design/architecture.md": "# Architecture\n\nOne process keeps one ledger.\n",
  "artifacts/implementation/epics.md": `## Epic 1: Lending\n\n${story(1)}${story(2)}`,
  "artifacts/implementation/sprint-status.yaml": "development_status:\n  1-1-step: done\n  1-2-step: backlog\n",
};

function project(files: Record<string, string | Uint8Array>) {
  const box = sandbox(files);
  return { ...box, host: nodeHost(box.host) };
}

it("tells where a plan stands, with no set-up", async () => {
  const box = project(plan);
  const { stdout } = await box.cli("status");
  expect(stdout).toMatch(/Stories: 1 of 2 done\n +1\.2 +backlog +Step 2\n\nNext: .*`bmad-swarm run`/);
});

it.each(["status", "plan"])("%s names a file whose stories are not read", async (command) => {
  const repairs = {
    "docs/repairs/epics.md":
      "## Epic 2: Repairs\n\n### Story 2.1: Mend a box\n\nAs a member, I want it mended.\n\n**Acceptance Criteria:**\n\n1. It closes.\n",
  };
  expect((await project({ ...plan, ...repairs }).cli(command)).stdout).toMatch(
    /repairs\/epics\.md.*these stories: 2\.1/,
  );
  expect((await project(plan).cli(command)).stdout).not.toContain("not read");
});

describe("check", () => {
  const vague = Array.from({ length: 9 }, (_, index) => `- NFR${index + 1}: The page is fast.\n`).join("");

  it("groups warnings, and fails on them only when strict", async () => {
    const box = project({ ...plan, [PRD]: prd + vague });
    const { stdout, exitCode } = await box.cli("check", "--strict");
    expect(stdout).toMatch(/^warning vague-wording \(9\)\n( {2}artifacts\S+:\d: .*\n){3} {2}and 6 more\n {2}Fix: /);
    expect([exitCode, (await check(box.host, {})).ok]).toEqual([1, true]);
  });

  it("writes for CI with paths from the checkout", async () => {
    const box = project({ [PRD]: "TODO" });
    Object.assign(box.env, { GITHUB_WORKSPACE: box.base });
    expect((await box.cli("check", "--format", "github")).stdout).toContain(`::error file=project/${PRD},line=1`);
    const { stdout, exitCode } = await box.cli("check", "--format", "sarif");
    expect([JSON.parse(stdout).runs[0].results[0].ruleId, exitCode]).toEqual(["empty-document", 1]);
  });

  it.each(["swarm.yaml", "README.md"])("places a finding that has no file in %s, under -C too", async (file) => {
    const box = project({ [file]: "", "a.js": "" });
    Object.assign(box.env, { GITHUB_WORKSPACE: box.base });
    const [finding] = JSON.parse((await box.cli("-C", box.root, "check", "--format", "sarif")).stdout).runs[0].results;
    expect(finding.locations[0].physicalLocation.artifactLocation.uri).toBe(`project/${file}`);
  });
});

it("traces a plan as a table", async () => {
  expect((await project(plan).cli("trace")).stdout).toMatch(/^FR1 +1 +1\.1 +1\/1 +0\/1 +done +A member can borrow/m);
});

it("says which document was approved", async () => {
  expect((await project(plan).cli("approve", "PRD")).stdout).toContain(`Approved ${PRD}`);
});

it("has something left to do while a requirement has no story", async () => {
  const done = plan["artifacts/implementation/sprint-status.yaml"].replace("backlog", "done");
  const { host } = project({
    ...plan,
    [PRD]: `${prd}- FR3: A member can donate.\n`,
    "artifacts/implementation/sprint-status.yaml": done,
  });
  expect((await status(host, {})).next).toBe("No story builds FR3. Add one, or mark it as deferred.");
});

it("has something left to do while a file's stories are not read", async () => {
  const done = plan["artifacts/implementation/sprint-status.yaml"].replace("backlog", "done");
  const { host } = project({
    ...plan,
    "artifacts/implementation/sprint-status.yaml": done,
    "docs/user-stories.md":
      "## Epic 7: Gifts\n\n### Story 7.1: Donate a tool\n\n**Acceptance Criteria:**\n\n1. It is listed.\n",
  });
  expect((await status(host, {})).next).toContain("the stories of docs/user-stories.md were not read");
});

it.each(["swarm.yml", ".swarm.yaml"])("says that %s is not read, unless it is another tool's", async (name) => {
  await expect(status(project({ [name]: "run:\n  test: make" }).host, {})).rejects.toMatchObject({
    code: "misnamed-config",
  });
  await expect(status(project({ [name]: "version: '3'\nservices: {}" }).host, {})).resolves.toMatchObject({
    phase: null,
  });
});

import { rmSync } from "node:fs";
import { join } from "node:path";
import { impact, nodeHost } from "@bmad/sdk";
import { expect, test } from "vitest";
import { sandbox } from "./harness.js";

const PRD = "# Shed\n\n## Requirements\n\n- FR1: Members borrow for a week.\n- FR2: Members return.\n";
const EPICS = "## Epic 1: Loans\n\n### Story 1.1: Borrow (FR1)\n\n### Story 1.2: Return (FR2)\n";

function committed(folder = "docs") {
  const box = sandbox({ [`${folder}/prd.md`]: PRD, [`${folder}/epics.md`]: EPICS });
  box.commit();
  return box;
}

test("shows an uncommitted rewording and the story that it touches, in a project below the repository's top", async () => {
  const box = committed("shed/docs");
  box.write({ "shed/docs/prd.md": PRD.replace("a week", "a day") });
  const { json, exitCode } = await box.cli("-C", "shed", "impact", "--since", "main", "--json");
  expect(exitCode).toBe(0);
  expect(json).toMatchObject({
    requirements: [{ id: "FR1", change: "changed" }],
    stories: [{ id: "1.1", via: "story" }],
  });
  const { stdout } = await box.cli("-C", "shed", "impact", "--since", "HEAD");
  expect(stdout).toMatch(
    /- Members borrow for a week\.\n +\+ Members borrow for a day\.[^]*1\.1 +backlog .* cites FR1/,
  );
});

test("moving and sharding the PRD changes nothing", async () => {
  const box = committed();
  rmSync(join(box.root, "docs/prd.md"));
  box.write({
    "plan/index.md": "# Shed\n",
    "plan/needs.md": PRD.replaceAll("\n", "\r\n"),
    "swarm.yaml": "artifacts:\n  prd: plan\n",
  });
  expect(await impact(nodeHost(box.host), { since: "HEAD" })).toMatchObject({
    requirements: [],
    stories: [],
    diagnostics: [],
  });
});

test("an unreadable PRD is refused, and not taken for the removal of every requirement", async () => {
  const box = committed();
  box.write({ "docs/prd.md": Buffer.from(PRD, "utf16le") });
  await expect(impact(nodeHost(box.host), { since: "HEAD" })).rejects.toMatchObject({ code: "not-utf8" });
});

test("says what is missing: the flag, the repository, the ref or the earlier PRD", async () => {
  const box = sandbox();
  const since = (ref) => impact(nodeHost(box.host), { since: ref });
  expect((await box.cli("impact")).exitCode).toBe(2);
  await expect(since("HEAD")).rejects.toMatchObject({ code: "not-a-repository" });
  box.commit();
  await expect(since("nowhere")).rejects.toMatchObject({ code: "unknown-ref", kind: "usage" });
  box.write({ "docs/prd.md": PRD });
  expect((await since("HEAD")).diagnostics).toMatchObject([{ code: "nothing-to-compare", file: "docs/prd.md" }]);
});

import { expect, test } from "vitest";
import { sandbox } from "./harness.js";

const PRD = "# Shed\n\n## Requirements\n\n- FR1: Members borrow for a week.\n- FR2: Members return.\n";
const EPICS = "## Epic 1: Loans\n\n### Story 1.1: Borrow (FR1)\n\n### Story 1.2: Return (FR2)\n";

function committed(folder) {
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

test("needs --since outside a stream", async () => {
  expect((await sandbox().cli("impact")).exitCode).toBe(2);
});

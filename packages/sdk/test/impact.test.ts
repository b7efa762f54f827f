import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { impact, recentImpact, showStory } from "../src/index.js";
import { project } from "./project.js";

const PRD = "# Shed\n\n## Requirements\n\n- FR1: Members borrow for a week.\n- FR2: Members return.\n";
const EPICS = "## Epic 1: Loans\n\n### Story 1.1: Borrow (FR1)\n\n### Story 1.2: Return (FR2)\n";

function committed() {
  const box = project({ "docs/prd.md": PRD, "docs/epics.md": EPICS });
  box.commit();
  return box;
}

test("moving and sharding the PRD changes nothing", async () => {
  const box = committed();
  rmSync(join(box.root, "docs/prd.md"));
  box.write({
    "plan/index.md": "# Shed\n",
    "plan/needs.md": PRD.replaceAll("\n", "\r\n"),
    "swarm.yaml": "artifacts:\n  prd: plan\n",
  });
  expect(await impact(box.host, { since: "HEAD" })).toMatchObject({
    requirements: [],
    stories: [],
    diagnostics: [],
  });
});

test("an unreadable PRD is refused, and not taken for the removal of every requirement", async () => {
  const box = committed();
  box.write({ "docs/prd.md": Buffer.from(PRD, "utf16le") });
  await expect(impact(box.host, { since: "HEAD" })).rejects.toMatchObject({ code: "not-utf8" });
});

test("says what is missing: the flag, the repository, the ref or the earlier PRD", async () => {
  const box = project();
  const since = (ref) => impact(box.host, { since: ref });
  await expect(since(undefined)).rejects.toMatchObject({ code: "bad-arguments", kind: "usage" });
  await expect(since("HEAD")).rejects.toMatchObject({ code: "not-a-repository" });
  box.commit();
  await expect(since("nowhere")).rejects.toMatchObject({ code: "unknown-ref", kind: "usage" });
  box.write({ "docs/prd.md": PRD });
  expect((await since("HEAD")).diagnostics).toMatchObject([{ code: "nothing-to-compare", file: "docs/prd.md" }]);
});

test("without a commit to compare with, goes back to the last one that had other requirements", async () => {
  const box = committed();
  const first = box.git("rev-parse", "HEAD");
  box.write({ "docs/prd.md": PRD.replace("a week", "a day") });
  box.commit("Shorten loans");
  expect(await recentImpact(box.host, {})).toMatchObject({
    since: first,
    revisions: [{ subject: "Shorten loans" }, { commit: first }],
    requirements: [{ id: "FR1", change: "changed" }],
  });
});

test.each(["backlog", "done"])(
  "an earlier change to a story that is %s stays until it is dealt with",
  async (status) => {
    const box = committed();
    const commit = (files) => {
      box.write(files);
      box.commit();
    };
    const mark = (value) => commit({ "docs/sprint-status.yaml": `development_status:\n  1-1-borrow: ${value}\n` });
    const reword = (from, to) => commit({ "docs/prd.md": box.read("docs/prd.md").replace(from, to) });
    const changes = async () =>
      (await recentImpact(box.host, {})).requirements.map(({ id, before }) => `${id} ${before}`);
    mark(status);
    reword("a week", "a day");
    reword("a day", "an hour");
    reword("return", "give back");
    expect(await changes()).toEqual(["FR2 Members return.", "FR1 Members borrow for a week."]);

    if (status === "done") reword("an hour", "a week");
    else mark("done");
    reword("give back", "hand in");
    expect(await changes()).toEqual(["FR2 Members return."]);
  },
);

test("conflict markers are an error, and never a change or a status", async () => {
  const box = committed();
  const conflict = (ours, theirs) => `<<<<<<< ours\n${ours}\n=======\n${theirs}\n>>>>>>> theirs`;
  box.write({
    "docs/prd.md": PRD.replace("- FR2: Members return.", conflict("- FR2: Members pay.", "- FR2: Members return.")),
  });
  box.commit();
  box.write({
    "docs/prd.md": PRD,
    "docs/sprint-status.yaml": `development_status:\n${conflict("  1-1-borrow: done", "  1-1-borrow: backlog")}\n`,
  });
  await expect(impact(box.host, { since: "HEAD" })).rejects.toMatchObject({ code: "merge-conflict" });
  expect(await recentImpact(box.host, {})).toMatchObject({
    requirements: [],
    diagnostics: [{ code: "merge-conflict" }],
  });
  expect((await showStory(box.host, { story: "1.1" })).statusErrors).toContainEqual(
    expect.objectContaining({ code: "merge-conflict", file: "docs/sprint-status.yaml" }),
  );
  rmSync(join(box.root, "docs/sprint-status.yaml"));
  expect((await showStory(box.host, { story: "1.1" })).statusErrors).toEqual([]);
});

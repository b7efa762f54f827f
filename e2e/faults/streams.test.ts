import { expect } from "vitest";
import type { Sandbox } from "../support/sandbox.js";
import { cli } from "./support/command.js";
import { sweep } from "./support/sweep.js";

const STORE = "../home/.bmad-studio/projects/project-card";
const EVIDENCE = {
  version: 1,
  story: "1.1",
  run: "r1",
  completedAt: "2030-01-02T00:00:00.000Z",
  fingerprints: {},
  tests: { command: "true", passed: true },
  review: { verdict: "approve", findings: [] },
  notes: "",
};

function startProject(box: Sandbox) {
  // The store records commits by id.
  Object.assign(box.env, { GIT_AUTHOR_DATE: "1700000000 +0000", GIT_COMMITTER_DATE: "1700000000 +0000" });
  box.write({ "prd.md": "# Shop\n\n## Functional Requirements\n\n- FR1: A buyer can pay.\n", "app.js": "" });
  box.commit();
  box.write({ "app.js": "// MINE-uncommitted\n", ".git/info/exclude": "MINE-excluded\n" });
}

sweep(
  "stream create",
  {
    prepare: startProject,
    command: ["stream", "create", "card"],
    reaches: [/^rename .*registry\.json/, /^rename .*stream\.json/, /^git update-ref/, /^git worktree add/],
    // The marker's temporary file is not ignored.
    interim: /^git status$/,
  },
  ["error", "kill", "no process"],
);

sweep(
  "stream archive",
  {
    async prepare(box) {
      startProject(box);
      expect(await cli(box, ["stream", "create", "card"])).toMatchObject({ exitCode: 0 });
      const { evidenceFolder } = JSON.parse(box.read(`${STORE}/stream.json`));
      box.write({
        [`../bmad-wt-card/${evidenceFolder}/story-1.1.json`]: JSON.stringify(EVIDENCE),
        "../bmad-wt-card/card.js": "// MINE-commit\n",
        [`${STORE}/epics.md`]: "## Epic 1: MINE-plan\n\n### Story 1.1: Pay\n\nA buyer pays.\n",
        "later.js": "",
      });
      for (const [folder, file] of Object.entries({ "../bmad-wt-card": ".", ".": "later.js" })) {
        box.git("-C", folder, "add", file);
        box.git("-C", folder, "commit", "--message", `Add ${file}`);
      }
    },
    command: ["stream", "archive", "card", "--outcome", "merged", "--unmerged", "merge"],
    reaches: [
      /^rename .*sprint-status/,
      /^git merge #/,
      /^rename .*project-card #/,
      /^rename bmad-wt-card/,
      /^git branch/,
    ],
    interim: /stream\.json$|^git worktrees$/,
  },
  ["error", "kill", "no process"],
);

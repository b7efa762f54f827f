import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openGit } from "@bmad/git";
import { expect, onTestFinished, test } from "vitest";
import { loadDiff } from "../src/driver/change.js";
import { editsOf } from "../src/gates/patch.js";

test.each(["true", "false"])("reads odd names and lines from git, with diff.suppressBlankEmpty %s", async (blank) => {
  const root = mkdtempSync(join(tmpdir(), "patch-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const git = openGit(root, process.env);
  async function commit(files) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
    await git.run(["add", "--all"]);
    await git.run(["commit", "--message", "Change"]);
  }
  await git.run(["init"]);
  await git.run(["config", "diff.suppressBlankEmpty", blank]);
  await commit({ "z.sql": "-- a\n\n" });
  await commit({ 'say "é".txt': "a\n", "cr.txt": "a\rdiff --git b\nc", "image.png": "\0", "z.sql": "++ b/c\n\n" });

  const { patch } = await loadDiff({ git, prefix: "" }, { base: "HEAD~", commit: "HEAD" });
  expect(Object.fromEntries(editsOf(patch))).toEqual({
    'say "é".txt': { added: ["a"], removed: [] },
    "cr.txt": { added: ["a\rdiff --git b", "c"], removed: [] },
    "z.sql": { added: ["++ b/c"], removed: ["-- a"] },
  });
});

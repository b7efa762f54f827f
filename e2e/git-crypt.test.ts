import { expect, test } from "vitest";
import { executorOn } from "../packages/runner/test/executor.js";
import "../scripts/test-setup.js";

test("an agent's work can be compared and stashed in an unlocked git-crypt repository, and is committed encrypted", async () => {
  const box = await executorOn({ "notes.txt": "" });
  box.git("crypt", "init");
  box.commit({
    ".gitattributes": "vault filter=git-crypt diff=git-crypt\n",
    vault: "The first of the secrets is one\n",
  });
  const { message, work } = await box.agent("echo two >> vault; git stash -q; git stash pop -q; git diff");
  expect(message).toContain(" one\n+two\n");
  expect(box.git("cat-file", "blob", `${work.commit}:vault`)).toContain("GITCRYPT");
  expect(box.git("cat-file", "--filters", `${work.commit}:vault`)).toContain("one\ntwo");
});

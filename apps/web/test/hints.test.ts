import { expect, it } from "vitest";
import { forPage, hintFor } from "../src/api/hints.js";

it("names the page's control in place of a flag, and leaves other hints alone", () => {
  expect(hintFor({ code: "unmerged-work", hint: "Use `--unmerged keep`." })).toBe("Choose what becomes of the branch.");
  expect(hintFor({ code: "stream-archived", hint: "Restore it first." })).toBe("Restore it first.");
  expect(hintFor({ code: "git-failed", hint: "Run the command again." })).toBe("Try again.");
});

it.each([
  ["Correct it, then run the same command again.", "Correct it, then try again."],
  [
    "Move it, then run `bmad-swarm resume --merge` or `git merge b`.",
    "Move it, then choose Merge, or run `git merge b`.",
  ],
  ["Give the work up with `bmad-swarm discard`.", "Give the work up with Discard."],
  ["Then run `bmad-swarm doctor`.", "Then run `bmad-swarm doctor`."],
])("words %j for the page", (text, shown) => {
  expect(forPage(text)).toBe(shown);
});

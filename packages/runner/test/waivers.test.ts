import { expect, test } from "vitest";
import { findWaivers } from "../src/gates/waivers.js";

const waive = (branch, changedTests = []) =>
  findWaivers({ paths: ["src/a.ts"], commits: [], evidence: [], ...branch }, changedTests);
const said = (message) => waive({ commits: [{ id: "abcdef0123", message }] });

test.each([
  ["package.json", "pnpm-lock.yaml", "README.md"],
  [".github/workflows/bmad-swarm.yml", ".github/dependabot.yml"],
  ["api/Dockerfile", ".nvmrc", ".tool-versions", "gradle/libs.versions.toml", "go.sum"],
])("%s and its like need no reason, unless code comes with them or a test is lost", (...paths) => {
  expect(waive({ paths }).waivers).toHaveLength(1);
  for (const more of ["src/a.ts", "a.test.ts", "db/1.sql", "vitest.config.ts", ".github/scripts/release.js"]) {
    expect(waive({ paths: [...paths, more] }).waivers, more).toEqual([]);
  }
  expect(waive({ paths }, [{ id: "adds", after: "absent" }]).waivers).toEqual([]);
});

test("a change to our own files alone is waived, and no change at all is not", () => {
  expect([waive({ paths: [] }).waivers.length, waive({ paths: undefined }).waivers.length]).toEqual([1, 0]);
});

test.each([
  "Tidy\n\nProof-Waived: only a rename",
  "Tidy\r\n\r\nproof-waived:only a\r\n  rename\r\n\r\nSigned-off-by: A <a@example.com>\r\n",
  "Squashed (#4)\n\n* Tidy\n\nProof-Waived: only a rename\n\n* Mend a typo",
])("a trailer's reason is shown to the reviewer: %j", (message) => {
  const text = "Commit abcdef0 waives proof: only a rename";
  expect(said(message)).toEqual({
    waivers: [text],
    diagnostics: [{ code: "waived", severity: "warning", message: text }],
  });
});

test("a trailer with no reason waives nothing and says so, and a mention is no trailer", () => {
  expect(said("Tidy\n\nProof-Waived: \nRefs: 4")).toMatchObject({
    waivers: [],
    diagnostics: [{ code: "empty-waiver" }],
  });
  expect(said("Explain Proof-Waived: what it is for")).toEqual({ waivers: [], diagnostics: [] });
});

test("only evidence of a waiver waives", () => {
  const of = (verdict) => ({
    evidence: [{ story: "1.1", proof: { verdict, criteria: [{ waived: "A rename." }, {}] } }],
  });
  expect(waive(of("waived")).waivers).toEqual(["Story 1.1's reviewer waived proof. A rename."]);
  expect([...waive(of("proven")).waivers, ...waive(of("unproven")).waivers]).toEqual([]);
});

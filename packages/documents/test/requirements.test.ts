import { describe, expect, test } from "vitest";
import { normalizeRequirementId } from "../src/requirements/requirement-ids.js";
import { byId, codes, ids, planOf } from "./plans.js";

const requirementsIn = (prd) => planOf({ prd }).requirements;

test.each([
  ["FR7", "FR7"],
  ["FR-7", "FR7"],
  ["FR007", "FR7"],
  ["fr-007", "FR7"],
  ["**FR 7**", "FR7"],
  ["FR-2.01", "FR2.1"],
  ["FR-AB1", "FR-AB1"],
  ["FR-AB-01", "FR-AB1"],
  ["FR-B.1", "FR-B1"],
  ["FR7a", "FR7a"],
  ["NFR003", "NFR3"],
  ["NFR-P3", "NFR-P3"],
  ["NFR-Speed-3", "NFR-SPEED-3"],
  ["NFR-A11Y-2", "NFR-A11Y-2"],
  ["FR", undefined],
  ["AD-2", undefined],
  ["FR7 and more", undefined],
])("%s is the id %s", (written, id) => {
  expect(normalizeRequirementId(written)).toBe(id);
});

describe("a definition", () => {
  test.each([
    "- **FR#:** TEXT",
    "- **FR#**: TEXT",
    "- **FR#** TEXT",
    "- **FR-# —** TEXT",
    "#### FR-#: TEXT",
    "### 4.# FR-# TEXT",
    "**FR#:** TEXT",
    "#. **FR#:** TEXT",
    "FR00#: TEXT  ",
    "- FR-00# [MVP]: TEXT",
    "- **FR# (P0):** TEXT",
    "      * FR#: TEXT",
    "- [ ] FR#：TEXT",
    "- ✅ [FR#] - TEXT",
    "- FR#. TEXT",
    "> FR#: TEXT",
  ])("may be written as %s", (form) => {
    const line = (number, text) => form.replace(/#(?![# ]|$)|(?<=[R0.-])#/g, number).replace("TEXT", text);
    const prd = `# Tool library\n\n## Features\n\n${line(1, "Members borrow.")}\n${line(2, "Members return.")}\n`;
    expect(requirementsIn(prd)).toMatchObject([
      { id: "FR1", kind: "functional", text: "Members borrow.", line: 5, redefinedAt: [] },
      { id: "FR2", kind: "functional", text: "Members return.", line: 6, redefinedAt: [] },
    ]);
  });

  test("may be a table row, or have a title", () => {
    const prd = "| Id | Need |\n|---|---|\n| FR1 | Borrow |\n\n1. **NFR1: Speed:** A page loads in 1 s.";
    expect(byId(requirementsIn(prd), "text")).toEqual({ FR1: "Borrow", NFR1: "Speed: A page loads in 1 s." });
  });

  test("holds its wrapped lines, its list and, under a heading, its section", () => {
    const prd = `- FR1: Borrow\n  a tool:\n  - for a week\n\nAn aside.\n\n### FR2: Return\n\nAt the desk.\n\n#### Details\n\nBy noon.\n\n### Next\n\nOther.`;
    expect(byId(requirementsIn(prd), "text")).toEqual({
      FR1: "Borrow a tool: for a week",
      FR2: "Return: At the desk. Details By noon.",
    });
  });

  test("does not take in the name of the next group", () => {
    const prd = "**FR1: Borrow**\n\nFor a week.\n\n**Returns**\n\n**FR2: Return**\n\nBy noon.";
    expect(byId(requirementsIn(prd), "text")).toEqual({ FR1: "Borrow For a week.", FR2: "Return By noon." });
  });

  test("is never in code, a comment, frontmatter or struck text", () => {
    const prd =
      "---\nnotes:\n  - FR5: x\n---\n- FR1: Borrow <!-- FR6: y -->\n- ~~FR7: Gone~~\n\n```\n- FR8: z\n```\n\n<!--\n\n- FR9: w\n-->\n\nSee:\n\n    FR4: code";
    const plan = planOf({ prd });
    expect(byId(plan.requirements, "text")).toEqual({ FR1: "Borrow" });
    expect(plan.documents.prd.citations).toEqual([]);
  });

  test("is not a later line that starts with its id", () => {
    const prd = `## Scope\n\n- FR1: first release\n\n## Requirements\n\n- **FR1:** Borrow\n- **FR2:** Return\n\n## Risks\n\n- FR1 is hard\n- FR9 may come\n- **FR2:** needs a desk\n- FR1, FR2: both\n- FR1-FR8: all`;
    expect(requirementsIn(prd)).toMatchObject([
      { id: "FR1", text: "Borrow", redefinedAt: [] },
      { id: "FR2", text: "Return", redefinedAt: [] },
    ]);
  });

  test("that is repeated for other things lists them", () => {
    const prd = "## A\n- FR2: Borrow\n- FR1: Lend\n- FR2: Repair\n## B\n- FR2: Sell\n- FR3: Buy\n- FR1: **Lend**";
    expect(byId(requirementsIn(prd), "redefinedAt")).toEqual({
      FR2: [4, 6].map((line) => ({ file: "prd.md", line })),
      FR1: [],
      FR3: [],
    });
  });
});

test.each([
  [
    "mixed styles",
    "- FR7: a\n- FR7a: b\n- FR-AB1: c\n- NFR7: d\n- AD-2: e\n- UX-2: f",
    ["FR7", "FR7a", "FR-AB1", "NFR7"],
  ],
  ["groups", "### FR1: Loans\n- FR1.1: a\n- FR1.2: b\n### FR2: Fees\nText.", ["FR1.1", "FR1.2", "FR2"]],
  ["dashed parts", "- FR1-1: a\n- FR1-2: b", ["FR1.1", "FR1.2"]],
  ["Portuguese", "- RF01: a\n- RNF01: b", ["RF1", "RNF1"]],
  ["Russian", "- ФТ-1: а\n- НФТ-1: б", ["ФТ1", "НФТ1"]],
  ["another family beside FR", "- FR1: a\n- RF433: a radio band", ["FR1"]],
  ["a chat's fence around it", "```markdown\n# PRD\n- FR1: a\n```\n", ["FR1"]],
  ["a rule right below", "**FR1:** a\n**FR2:** b\n---", ["FR1", "FR2"]],
  ["only a title", "---\nstepsCompleted: [1, two]\n---\n# PRD", []],
])("a PRD with %s", (_, prd, expected) => {
  expect(ids(requirementsIn(prd))).toEqual(expected);
});

test.each([
  ["NFR3", ["NFR3"]],
  ["FR-001 and FR2", ["FR1", "FR2"]],
  ["FR1-4", ["FR1", "FR2", "FR2a", "FR4"]],
  ["FR1–FR2", ["FR1", "FR2", "FR2a"]],
  ["FR2 through FR4", ["FR2", "FR2a", "FR4"]],
  ["FR4 - 7 days", ["FR4"]],
  ["FR5", ["FR5.1", "FR5.2"]],
  ["FR4-FR99999", ["FR4", "FR99999"]],
  ["[the loan rules](prd.md#fr-1), RF433, XFR1", []],
])("%s cites %j", (text, expected) => {
  const prd = `- FR1: a\n- FR2: b\n- FR2a: c\n- FR4: d\n- FR5.1: e\n- FR5.2: f\n\n## Notes\n\nSee ${text}.`;
  expect(ids(planOf({ prd }).documents.prd.citations)).toEqual(expected);
});

test.each([
  ["unclosed-fence", "- FR1: a\n\n```\n- FR2: b"],
  ["unclosed-comment", "- FR1: a\n\n<!-- old\n- FR2: b"],
  ["merge-conflict", "- FR1: a\n\n<<<<<<< HEAD\n- FR2: b\n=======\n- FR2: c\n>>>>>>> other"],
  ["too-deep", `- FR1: a\n\n${"- ".repeat(200)}x\n\n- FR2: b`],
])("what hides or doubles content is reported as %s", (code, prd) => {
  const plan = planOf({ prd });
  expect(codes(plan)).toEqual([code]);
  expect(plan.diagnostics[0]).toMatchObject({ file: "prd.md", line: 3 });
});

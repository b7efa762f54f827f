import { hasErrors } from "@bmad/core";
import { type DocumentKind, documentKinds } from "@bmad/documents";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { artifactState, checkDocument, checkPlan, checkReport, tracePlan } from "../src/index.js";
import { epics, planOf, prd, summary } from "./plans.js";

const gate = (kind: DocumentKind, text: string) => checkDocument(kind, { plan: planOf({ [kind]: text }) });

describe("what says nothing never passes", () => {
  it.each([
    "",
    "\uFEFF\r\n\r\n",
    "TODO",
    "todo\n",
    "TODO decide what goes in this document",
    "# 标题\n\n**日期：** 2026-01-02\n\n待定\n",
    "# Title\n\n- [Goals](#goals)\n\n## Goals\n",
    "TODO: write this when there is time",
    "# Title\n\n- [ ] **TBD**\n\n...\n",
    "# Title\n\n## Goals\n\n## Requirements\n\n---\n",
    "Title\n=====\n\n<!-- Say what\nthe product is. -->\n",
    "---\nstepsCompleted: [1]\n---\n\n# Title\n\n**Author:** Ada\n**Date:** 2026-01-02\n",
    "# {{name}}\n\n_This fills in as the workshop goes on._\n\n{{summary}}\n\n[Describe the users]\n",
    "# Title\n\n```mermaid\n```\n\n**Stack:** TBD\n",
  ])("%j", (text) => {
    for (const kind of documentKinds) expect(summary(gate(kind, text))).toEqual(["error empty-document"]);
    expect(summary(checkReport({ path: "review.md", text }))).toEqual(["error empty-document"]);
    expect(artifactState("prd", { plan: planOf({ prd: text }) })).toMatchObject({
      state: "draft",
      reason: expect.stringContaining("empty"),
    });
  });

  it("needs a requirement in a PRD, and a story in epics", () => {
    expect(summary(gate("prd", "# Shop\n\nWe sell seeds."))).toEqual(["error no-requirements"]);
    expect(summary(gate("prd", "# Shop\n\nWe sell seeds.\n\n- FR1: TBD\n"))).toContain("error no-requirements");
    expect(summary(gate("epics", "## Epic 1: Shop\n\nWe sell seeds."))).toEqual(["error no-stories"]);
    expect(summary(gate("epics", "## Epic 1: Shop\n\nSell.\n\n### Story 1.1: Pay\n\nTODO"))).toContain(
      "error no-stories",
    );
  });

  it("fails a document that holds a merge conflict", () => {
    const conflicted = `${prd}\n<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> other\n`;
    expect(summary(gate("prd", conflicted))).toEqual(["error merge-conflict"]);
  });

  it("fails a missing document and a missing plan", () => {
    expect(summary(checkDocument("prd", { plan: planOf({}) }))).toEqual(["error missing-document"]);
    expect(summary(checkPlan({ plan: planOf({}) }))).toEqual(["error no-plan"]);
  });
});

it.each<[DocumentKind, string]>([
  ["prd", "# Shop\n\nFR1: A buyer can pay.\nFR2: A buyer gets a receipt.\n"],
  ["prd", "# 种子图书馆\n\n## 目标\n\n共享种子。\n\n## 用户\n\n园丁。\n\n## 需求\n\n- FR1: 会员可以借种子。\n"],
  [
    "prd",
    "# Graines\n\n## But\n\nPartager.\n\n## Public\n\nJardiniers.\n\n## Exigences\n\n- FR1 : Un membre emprunte.\n",
  ],
  ["architecture", "# Architecture\n\n**Stack:** one Node process over SQLite.\n"],
  ["architecture", "# Architecture\n\n```mermaid\nflowchart LR\n  page --> api\n```\n"],
  ["brief", "TODO lists get lost between phones, so we keep one for the household."],
  ["architecture", "# Architecture\n\nData: one SQLite file.\n"],
  ["architecture", '# A\n\nOne process.\n\n## Components\n\n<img src="parts.png">\n'],
  ["architecture", "# Bau\n\n## 3 Components\n\n## 3.1 Speicher\n\nEine Datei.\n"],
  ["prd", "# Loja\n\n- FR1: Pagar.\n\n## Non-Functional Requirements\n\n### NFR1: Abre em 2 segundos\n"],
  ["epics", "## Epic 1: Shop\n\n### Story 1.1: Pay\n\n**Acceptance Criteria:**\n\n- A card is charged.\n"],
  ["brief", "Todo el barrio comparte semillas."],
  ["research", "# Notes\n\nNone of the three rivals works offline; see `{{rivals}}`.\n"],
])("finds nothing in a small real %s: %j", (kind, text) => {
  expect(gate(kind, text)).toEqual([]);
});

it("passes epics that are only bold lines inside the PRD", () => {
  const inside =
    "\n## Work\n\n**Epic 1: Lend**\n\n**Story 1.1: Borrow**\n\n**Acceptance Criteria:**\n\n1. It is lent.\n";
  expect(artifactState("epics", { plan: planOf({ prd: prd + inside }) }).state).toBe("ready");
});

describe("findings in a PRD", () => {
  it.each([
    ["- FR1: A keeper can close the library.", "error duplicate-requirement", 8],
    ["\n## Later requirements\n\n- FR1: A keeper can close the library.", "warning restated-requirement", 11],
    ["- FR4: The search is fast.", "warning vague-wording", 8],
    ["\nFR9 matters most.", "warning unknown-requirement", 9],
    ["\nThe fee is TBD for now.", "warning placeholder", 9],
    ["\n## Glossary\n", "warning empty-section", 9],
    ["\n## 4. Non-Functional Requirements\n", "error empty-required-section", 9],
  ])("%j", (added, expected, line) => {
    const found = gate("prd", prd + added);
    expect(summary(found)).toEqual([expected]);
    expect(found[0]).toMatchObject({ file: "prd.md", line, hint: expect.any(String) });
  });

  it("reports a series of undefined ids as one finding", () => {
    expect(gate("prd", `${prd}\nSee FR-UX1, FR-UX2 and FR8.`).map(({ message }) => message)).toEqual([
      "This cites FR-UX1, FR-UX2, which the PRD does not define.",
      "This cites FR8, which the PRD does not define.",
    ]);
  });

  it("forgives a vague word beside a number, and a heading whose subsections have the content", () => {
    expect(gate("prd", `${prd}- FR4: The search is fast: under 200 ms.`)).toEqual([]);
    expect(gate("architecture", "# A\n\n## Decisions\n\n### Storage\n\nSQLite.")).toEqual([]);
  });

  it("misses a section only in a document long enough to have sections", () => {
    const found = gate("prd", `${prd}\n## Goals\n\nShare the seeds.\n\n## Scope\n\nOne town.`);
    expect(found.map(({ message }) => message)).toEqual(["The PRD has no section on non-functional requirements."]);
  });

  it("takes each code's severity from the caller", () => {
    const plan = planOf({ prd: `${prd}- FR4: It is intuitive.\n\nTBD` });
    const options = { severity: { "vague-wording": "error", placeholder: "off" } } as const;
    expect(summary(checkPlan({ plan }, options))).toEqual(["error vague-wording"]);
    expect(artifactState("prd", { plan }, options).state).toBe("draft");
  });
});

it("judges any text without throwing, and places every finding on one of its lines", async () => {
  const line = fc.oneof(fc.constantFrom(...`${prd}${epics}<!--\n\`\`\`\nTODO`.split("\n")), fc.string());
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const text = lines.join("\n");
      const plan = planOf({ prd: text, epics: text, architecture: text });
      const found = checkPlan({ plan, diagnostics: [] });
      expect(found.filter(({ line = 0 }) => line < 1 || line > Math.max(1, lines.length))).toEqual([]);
      if (tracePlan({ plan }).requirements.length === 0) expect(hasErrors(found)).toBe(true);
    }),
    { seed: 3 },
  );
});

it.each([
  ["3. Functional Requirements", "warning unnumbered-requirements"],
  ["Spécifications fonctionnelles", "warning unnumbered-requirements"],
  ["Requisitos funcionais", "warning unnumbered-requirements"],
  ["Funktionale Anforderungen", "warning unnumbered-requirements"],
  ["Wymagania funkcjonalne", "warning unnumbered-requirements"],
  ["功能需求", "warning unnumbered-requirements"],
  ["Non-Functional Requirements", "error no-requirements"],
  ["Requisitos não funcionais", "error no-requirements"],
  ["非功能需求", "error no-requirements"],
  ["Growth Features", "error no-requirements"],
])("a PRD with no ids and a list under %s gives %s", (heading, expected) => {
  const plan = planOf({ prd: `# Seeds\n\n## ${heading}\n\n### Loans\n\n- Borrow.\n- Return.\n- List.\n` });
  expect(summary(checkDocument("prd", { plan }))).toEqual([expected]);
});

it("lets an epic leave its stories to their own files", () => {
  const epics = "# Epic 1: Lending\n\nMembers borrow seeds.\n";
  const stories = { "1.1.story.md": "# Story 1.1: Borrow\n\n## Acceptance Criteria\n\n1. It is lent.\n" };
  expect(summary(checkDocument("epics", { plan: planOf({ epics, stories }) }))).toEqual([]);
  expect(summary(checkDocument("epics", { plan: planOf({ epics }) }))).toEqual(["error no-stories"]);
});

it.each([
  [["Amaç", "Kullanıcılar", "Kapsam", "İşlevsel gereksinimler"], "warning unnumbered-requirements"],
  [["目的", "利用者", "範囲", "できること"], "warning unnumbered-requirements"],
  [["Executive Summary", "Success Criteria", "User Journeys", "Domain Requirements"], "error no-requirements"],
])("is certain that a PRD has no requirements only under headings that it can read: %j", (headings, expected) => {
  const plan = planOf({ prd: `# PRD\n\n${headings.map((title) => `## ${title}\n\nÜyeler tohum alır.\n\n`).join("")}` });
  expect(summary(checkDocument("prd", { plan }))).toEqual([expected]);
});

it("takes a PRD with open assumptions for finished", () => {
  const plan = planOf({
    prd: "# Seeds\n\n- FR1: A member borrows. [ASSUMPTION: one packet]\n\n[ASSUMPTION] Seeds keep.\n",
  });
  expect(artifactState("prd", { plan }).state).toBe("ready");
});

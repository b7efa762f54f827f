import { expect, it } from "vitest";
import { documentOf, partsOf } from "../src/documents/parts.js";

const prd = { id: "prd", path: "prd/index.md" };
const epics = { id: "epics", path: "prd" };
const files = [
  { path: "prd/checklist.md", kinds: ["prd"] },
  { path: "prd/epic-1.md", kinds: ["prd", "epics"] },
  { path: "prd/index.md", kinds: ["prd"] },
];

it("opens a document at its index, or else at the first file that is its own", () => {
  expect([prd, epics].map((document) => partsOf(document, files)[0].path)).toEqual(["prd/index.md", "prd/epic-1.md"]);
});

it("shows a shared file as the document that was asked for, and no file as one that it is no part of", () => {
  expect(["epics", "prd", ""].map((wanted) => documentOf(files[1], [prd, epics], wanted))).toEqual([epics, prd, prd]);
  expect(documentOf(files[0], [prd, epics], "epics")).toBe(prd);
});

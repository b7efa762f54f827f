import { expect, it } from "vitest";
import {
  deriveProgress,
  findArtifacts,
  matchArtifacts,
  methodSchema,
  patternRoots,
  phasesOfFiles,
  presets,
} from "../src/index.js";

const artifact = { id: "threats", patterns: ["security/**/*.md", "!**/template.md", "**/threats.md"] };
const own = { name: "own", phases: [{ id: "security", artifacts: [artifact] }] };

it.each(Object.values(presets))("accepts the preset $name as it would a user's method", (preset) => {
  expect(methodSchema.parse(preset)).toEqual(preset);
});

it.each([
  [{ ...own, version: 2 }, "version 1"],
  [{ ...own, phases: [...own.phases, ...own.phases] }, 'already a phase "security"'],
  [{ ...own, phases: [{ id: "empty" }] }, "needs stories"],
  [{ ...own, phases: [{ id: "a", artifacts: [{ id: "b", patterns: ["../*.md"] }] }] }, "inside the project"],
])("refuses a method that cannot work: %#", (method, message) => {
  expect(methodSchema.safeParse(method).error?.issues[0]?.message).toContain(message);
});

it("matches in any letter case, with exclusions", () => {
  expect(matchArtifacts(own, ["Security/web/A.MD", "security/template.md", "readme.md"])).toEqual([
    { phase: "security", artifact: "threats", paths: ["Security/web/A.MD"] },
  ]);
  expect(patternRoots(own)).toEqual(["security"]);
});

it("lists only where patterns begin, and matches each path once", async () => {
  const list = async (root) => [`${root}/web.md`, `${root}/api.md`, `${root}/template.md`];
  expect(await findArtifacts(own, ["security/web.md", "docs/threats.md", "docs/prd.md"], list)).toEqual([
    { phase: "security", artifact: "threats", paths: ["docs/threats.md", "security/api.md", "security/web.md"] },
  ]);
});

it.each([
  ["brainstorm.md", "analysis"],
  ["docs/market-research.md", "analysis"],
  ["PRD.md", "planning"],
  ["prd/index.md", "planning"],
  ["architecture.md", "solutioning"],
  ["epics/epic-1.md", "implementation"],
  ["prd-validation-report.md", undefined],
])("places %s in %s", (path, phase) => {
  expect(matchArtifacts(presets.bmad, [path])[0]?.phase).toBe(phase);
});

it("places a file by what it is known to be, before its name", () => {
  const files = [{ path: "1-2-research.md", artifact: "stories" }, { path: "research.md" }, { path: "logo.svg" }];
  expect(Object.fromEntries(phasesOfFiles(presets.bmad, files))).toEqual({
    "1-2-research.md": "implementation",
    "research.md": "analysis",
  });
});

it("does not take an inherited property for a fact", () => {
  const method = { name: "own", phases: [{ id: "a", artifacts: [{ id: "constructor" }] }] };
  expect(deriveProgress(method, { artifacts: {} }).next.message).toBe("Write the constructor.");
});

import { spawnSync } from "node:child_process";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { approvalFile, dependenciesFile, evidenceFile, loadEvidence, writeArtifact } from "../src/index.js";
import { codes, load, PRD, project, TEXT } from "./projects.js";

const evidence = {
  version: 1,
  story: "1.10",
  run: "r1",
  completedAt: "2026-01-31T10:00:00.000Z",
  fingerprints: { story: "0a", FR1: "1b" },
  tests: { command: "npm test", passed: true },
  review: { verdict: "approve", findings: [{ severity: "low", message: 'a: "b" $& 日本' }] },
  notes: "Use the queue.",
} as const;
const approval = { version: 1, artifact: "prd", approvedAt: evidence.completedAt, fingerprints: {} } as const;
const asFiles = (...sources) => Object.fromEntries(sources.map(({ path, text }) => [path, text]));

describe("records", () => {
  test.each(["artifacts/planning/prd.md", "docs/prd.md"])(
    "written beside %s are read back, even after it moves",
    async (prd) => {
      const { layout } = await load({ [prd]: PRD });
      const records = asFiles(
        evidenceFile(layout.evidence, evidence),
        evidenceFile(`${layout.evidence}/streams/fees`, { ...evidence, story: "2.1" }),
        approvalFile(layout.approvals, approval),
        dependenciesFile(layout.dependencies, { "1.10": [], 1.2: ["1.10"] }),
        { path: `${layout.reviews}/review-1-10.md`, text: TEXT },
      );
      for (const path of [prd, "_bmad-output/prd.md"]) {
        const stored = await load({ ...records, [path]: PRD });
        expect(stored.evidence).toEqual({ "1.10": evidence });
        expect(stored).toMatchObject({
          approvals: { prd: approval },
          proposedDependencies: { "1.10": [], 1.2: ["1.10"] },
          reviews: [{ text: TEXT }],
          diagnostics: [],
        });
      }
    },
  );

  test.each([
    ["invalid-record", "{"],
    ["invalid-record", JSON.stringify({ ...evidence, tests: { command: "npm test", passed: false } })],
    ["newer-format", JSON.stringify({ ...evidence, version: 2 })],
  ])("%s evidence proves nothing", async (code, text) => {
    const loaded = await loadEvidence(project({ "evidence/story-1.10.json": text }), "/shed", "evidence");
    expect(loaded.evidence).toEqual({});
    expect(loaded.diagnostics).toMatchObject([{ code, severity: "error", file: "evidence/story-1.10.json" }]);
  });

  test("a story's id cannot lead its evidence out of the folder", () => {
    expect(evidenceFile("evidence", { ...evidence, story: "../../a" }).path).toMatch(/^evidence\/[^/]+$/);
  });

  test("dependencies edited by hand keep 1.10 apart from 1.1", async () => {
    const edited = (text) =>
      load({ "artifacts/implementation/dependencies.yaml": `version: 1\ndependencies:\n${text}` });
    expect((await edited("  1.10:\n  1-2-oil: [1.10]")).proposedDependencies).toEqual({ "1.10": [], 1.2: ["1.10"] });
    expect(codes(await edited("  1.2: [1.1"))).toEqual(["invalid-record"]);
  });
});

describe("writeArtifact", () => {
  async function folder() {
    const root = await fs.mkdtemp(join(tmpdir(), "artifact-"));
    onTestFinished(() => fs.rm(root, { recursive: true }));
    return root;
  }

  test("makes folders, and keeps a link and its target's mode", async () => {
    const root = await folder();
    await writeArtifact(root, { path: "a/b/real.md", text: "old" });
    await fs.chmod(join(root, "a/b/real.md"), 0o660);
    await fs.symlink("a/b/real.md", join(root, "link.md"));
    await writeArtifact(root, { path: "link.md", text: "new" });
    expect(await fs.readFile(join(root, "a/b/real.md"), "utf8")).toBe("new");
    expect((await fs.stat(join(root, "a/b/real.md"))).mode & 0o777).toBe(0o660);
  });

  test("never shows a reader half a file", async () => {
    const root = await folder();
    const texts = ["a", "b", "c"].map((letter) => letter.repeat(1_000_000));
    await writeArtifact(root, { path: "x.md", text: texts[0] });
    const writing = Promise.all(texts.map((text) => writeArtifact(root, { path: "x.md", text })));
    for (let read = 0; read < 20; read++) {
      expect(texts.includes(await fs.readFile(join(root, "x.md"), "utf8"))).toBe(true);
    }
    await writing;
  });

  test("clears away the temporary file of a writer that has died, and no other", async () => {
    const root = await folder();
    const [dead, live] = [spawnSync("true").pid, process.ppid].map(
      (pid) => `.prd.md.${pid}.${crypto.randomUUID()}.tmp`,
    );
    for (const name of [dead, live, ".mine.tmp"]) await fs.writeFile(join(root, name), "");
    await writeArtifact(root, { path: "epics.md", text: "" });
    expect((await fs.readdir(root)).sort()).toEqual([".mine.tmp", live, "epics.md"]);
  });

  test("names the file that it could not write, and leaves nothing behind", async () => {
    const root = await folder();
    await fs.mkdir(join(root, "prd.md"));
    await expect(writeArtifact(root, { path: "prd.md", text: "" })).rejects.toMatchObject({ code: "write-failed" });
    expect(await fs.readdir(root)).toEqual(["prd.md"]);
  });
});

test("a plan that is read again shows an edit, and nothing that a caller did to the last reading", async () => {
  const requirements = async (text) => (await load({ "docs/prd.md": text })).plan.requirements;
  (await requirements(PRD))[0].text = "Scribbled over.";
  expect(await requirements(PRD)).toMatchObject([{ text: "Members borrow tools." }]);
  expect(await requirements(PRD.replace("borrow", "return"))).toMatchObject([{ text: "Members return tools." }]);
});

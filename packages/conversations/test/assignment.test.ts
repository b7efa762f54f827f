import { loadPlan } from "@bmad/artifact-store";
import type { ReadableFileSystem } from "@bmad/core";
import { type ArtifactState, deriveProgress, matchArtifacts, presets } from "@bmad/phase-engine";
import { memfs } from "memfs";
import { describe, expect, it } from "vitest";
import { findSkill, planAssignment } from "../src/index.js";

const filesOf = (files: Record<string, string>) => memfs(files).fs.promises as unknown as ReadableFileSystem;
const { layout } = await loadPlan(filesOf({ "/app/README.md": "" }), "/app");

function assign(phase: string, states: Record<string, ArtifactState> = {}, artifact?: string, method = presets.swarm) {
  const artifacts = Object.fromEntries(
    Object.entries(states).map(([id, state]) => [id, { state, path: `docs/${id}.md`, reason: "" }]),
  );
  const { phases } = deriveProgress(method, { artifacts, stories: { total: 2, done: 0, stale: 0 } });
  return planAssignment({ method, phases, layout, phase, artifact });
}

describe("planAssignment", () => {
  it("takes a phase's open work, at the place where it is or belongs", () => {
    expect(assign("Definition")).toMatchObject({
      artifact: { id: "prd" },
      agent: "strategist",
      path: layout.documents.prd,
    });
    expect(assign("definition", { spec: "draft" })).toMatchObject({ path: "docs/spec.md" });
    expect(assign("definition", { prd: "ready" })).toMatchObject({ path: "docs/prd.md" });
  });

  it("goes from the epics to the stories, each with its own agent", () => {
    expect(assign("implementation")).toMatchObject({ artifact: { id: "epics" }, agent: "story-engineer" });
    expect(assign("implementation", { epics: "ready" })).toMatchObject({ artifact: undefined, agent: "developer" });
  });

  it("puts every artifact of both presets where the phase engine will see it", () => {
    for (const method of Object.values(presets)) {
      for (const phase of method.phases) {
        for (const { id } of phase.artifacts ?? []) {
          const { path = "" } = assign(phase.id, {}, id, method);
          expect(matchArtifacts(method, [path]), path).toContainEqual({ phase: phase.id, artifact: id, paths: [path] });
        }
      }
    }
  });

  it("refuses an unknown phase or artifact", () => {
    expect(() => assign("planning")).toThrow('no phase "planning"');
    expect(() => assign("design", {}, "prd")).toThrow('no artifact "prd"');
  });
});

describe("findSkill", () => {
  const { skills } = assign("definition");

  it.each([
    [".agents/skills/bmad-prd/SKILL.md", "bmad-prd", ""],
    [".claude/commands/bmad-bmm-create-prd.md", "bmad-bmm-create-prd", ""],
    [".claude/commands/BMad/agents/pm.md", "BMad:agents:pm", "*create-prd"],
  ])("finds %s", async (file, name, input) => {
    const path = `/app/${file}`;
    expect(await findSkill(filesOf({ [path]: "" }), ["/worktree", "/app"], skills)).toEqual({ name, input, path });
  });

  it("finds none in a project without BMAD", async () => {
    expect(await findSkill(filesOf({ "/app/README.md": "" }), ["/app"], skills)).toBeUndefined();
  });
});

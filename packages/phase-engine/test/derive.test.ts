import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ArtifactState, deriveProgress, type ProjectFacts, presets } from "../src/index.js";

function derive(states: Record<string, ArtifactState>, more: Partial<ProjectFacts> = {}, method = presets.swarm) {
  const artifacts = Object.fromEntries(Object.entries(states).map(([id, state]) => [id, { state }]));
  const progress = deriveProgress(method, { artifacts, ...more });
  return { ...progress, states: progress.phases.map(({ state }) => state) };
}

const planned = { prd: "ready", architecture: "ready", epics: "ready" } as const;

describe("phases", () => {
  it("has no phase before the first artifact, and does not wait on an optional phase", () => {
    const { phase, states, next } = derive({});
    expect(phase).toBeNull();
    expect(new Set(states)).toEqual(new Set(["pending"]));
    expect(next).toMatchObject({ action: "create", artifact: "prd", agent: "strategist" });
  });

  it("is in the furthest phase that has an artifact, and calls empty earlier ones skipped", () => {
    const { phase, states, next } = derive({ brief: "ready", architecture: "ready" });
    expect(phase).toBe("design");
    expect(states).toEqual(["skipped", "skipped", "complete", "pending", "pending"]);
    expect(next).toMatchObject({ action: "create", artifact: "epics", agent: "story-engineer" });
  });

  it("completes nothing with a draft, even after work has moved on", () => {
    const { phases, next } = derive({ ...planned, prd: "draft" });
    expect(phases[1]).toMatchObject({ state: "in-progress", reason: "The PRD fails its gate." });
    expect(next).toMatchObject({ action: "fix", artifact: "prd", command: "bmad-swarm check" });
  });

  it("leaves a draft in an optional phase behind", () => {
    expect(derive({ research: "draft" }).next).toMatchObject({ action: "fix", artifact: "research" });
    expect(derive({ research: "draft", prd: "ready" }).next.artifact).toBe("architecture");
  });

  it("takes a spec in place of a PRD", () => {
    expect(derive({ spec: "ready" }, {}, presets.bmad).states).toEqual(["skipped", "complete", "pending", "pending"]);
  });

  it("does not let a sound alternative hide one that fails", () => {
    expect(derive({ spec: "ready", prd: "stale" }).next).toMatchObject({ action: "approve", artifact: "prd" });
    expect(derive({ spec: "ready", prd: "draft" }).states[1]).toBe("in-progress");
  });

  it("passes over a disabled phase", () => {
    const { phase, states, next } = derive({ prd: "ready", architecture: "draft" }, { disabled: ["design"] });
    expect([phase, states[2], next.artifact]).toEqual(["definition", "disabled", "epics"]);
  });

  it.each([
    [{ total: 0, done: 0 }, "in-progress", "build"],
    [{ total: 3, done: 2 }, "in-progress", "build"],
    [{ total: 3, done: 3, stale: 1 }, "in-progress", "recheck"],
    [{ total: 3, done: 3, problem: "The sprint file is unreadable." }, "in-progress", "fix"],
    [{ total: 3, done: 3 }, "complete", "none"],
  ])("judges implementation by its stories: %o", (stories, state, action) => {
    const { states, next } = derive(planned, { stories });
    expect([states[3], next.action]).toEqual([state, action]);
  });

  it("builds stories that no epics document lists", () => {
    expect(derive({}, { stories: { total: 2, done: 0 } })).toMatchObject({
      phase: "implementation",
      next: { action: "build", command: "bmad-swarm run" },
    });
  });
});

describe("the next step", () => {
  it("asks for an approval that is needed or out of date", () => {
    expect(derive({ prd: "ready" }, { needApproval: ["prd"] }).next.command).toBe("bmad-swarm approve prd");
    expect(derive({ prd: "ready", brief: "stale" }, { stream: "pay" }).next.command).toBe(
      "bmad-swarm approve brief --stream pay",
    );
    expect(derive({ prd: "stale" }).next.command).toBe("bmad-swarm approve prd");
    expect(derive({ prd: "approved" }, { needApproval: ["prd"] }).next.artifact).toBe("architecture");
  });

  it.each([
    ["bmad-prd", "bmad-prd"],
    ["bmad-bmm-create-prd", "bmad-bmm-create-prd"],
    ["BMad:agents:pm", "BMad:agents:pm *create-prd"],
  ])("names the installed skill %s", (installed, skill) => {
    const { next, phases } = derive({}, { skills: [installed] }, presets.bmad);
    expect([next.skill, phases[1]?.skill]).toEqual([skill, skill]);
    expect(next.message).toContain(`/${skill}`);
  });
});

it("gives a reason for every state, and a step while a required phase is open", async () => {
  const ids = presets.swarm.phases.flatMap(({ artifacts = [] }) => artifacts.map(({ id }) => id));
  const state = fc.constantFrom<ArtifactState>("missing", "draft", "ready", "approved", "stale");
  const disabled = fc.subarray(presets.swarm.phases.map(({ id }) => id));
  await fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...ids), state), disabled, fc.nat(2), (states, disabled, done) => {
      const { phases, next } = derive(states, { disabled, stories: { total: 2, done } });
      expect(phases.every(({ reason }) => reason.endsWith("."))).toBe(true);
      expect(disabled).not.toContain(next.phase);
      const open = phases.slice(1, 4).some(({ state }) => state === "pending" || state === "in-progress");
      expect(open && next.action === "none").toBe(false);
    }),
    { seed: 7 },
  );
});

it.each(["done", "Ready", "toString"])("takes the unknown state %s for a draft, and says why", (state) => {
  const { phases, next } = derive({ prd: state as ArtifactState });
  expect(next).toMatchObject({ action: "fix", artifact: "prd" });
  expect(phases[1].artifacts[1]).toMatchObject({ state: "draft", reason: expect.stringContaining(`"${state}"`) });
});

it("does not take counts that are no numbers for finished stories", () => {
  expect(derive(planned, { stories: { total: 2, done: Number.NaN } }).next.action).toBe("fix");
});

it("words the next step as the caller does", () => {
  const next = (words) => deriveProgress(presets.bmad, { artifacts: {} }, { wording: () => words }).next;
  expect(next({ command: "acme prd" }).message).toBe("Write the PRD: run `acme prd`.");
  expect(next({ summary: "Schreibe das PRD.", command: null })).toMatchObject({
    command: null,
    message: "Schreibe das PRD.",
  });
});

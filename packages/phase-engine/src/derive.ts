import type { ProjectFacts } from "./facts.js";
import type { Method, PhaseDefinition } from "./method.js";
import { artifactProgress, type Need, needsOf } from "./needs.js";
import { installedSkill, lastStep, reworded, settleFirst, stepFor } from "./next-step.js";
import type { ArtifactProgress, MethodProgress, PhaseProgress, ProgressOptions } from "./progress.js";

interface PhaseFacts {
  definition: PhaseDefinition;
  artifacts: ArtifactProgress[];
  enabled: boolean;
  started: boolean;
  needs: Need[];
}

/** Where a project stands in a method, why, and what to do next. */
export function deriveProgress(method: Method, facts: ProjectFacts, options: ProgressOptions = {}): MethodProgress {
  const phases = method.phases.map((phase) => factsOfPhase(phase, facts));
  const furthest = phases.findLastIndex(({ enabled, started }) => enabled && started);
  const judged = phases.map((phase, index) => ({ ...phase, ...judge(phase, index < furthest) }));
  const waiting = judged.find(({ definition, state }, index) =>
    definition.optional
      ? state === "in-progress" && index === furthest
      : state === "pending" || state === "in-progress",
  );
  const need = waiting?.needs[0];
  const step = waiting && need ? stepFor(waiting.definition, need, facts) : lastStep(facts);
  return {
    phase: phases[furthest]?.definition.id ?? null,
    phases: judged.map(({ definition, state, reason, artifacts, needs }) => ({
      id: definition.id,
      title: definition.title ?? definition.id,
      purpose: definition.purpose ?? null,
      state,
      reason,
      agent: definition.agent ?? null,
      skill: phaseSkill(definition, needs, facts),
      artifacts,
    })),
    next: reworded(facts.obstacle === undefined ? step : settleFirst(facts.obstacle), options),
  };
}

function factsOfPhase(definition: PhaseDefinition, facts: ProjectFacts): PhaseFacts {
  const artifacts = (definition.artifacts ?? []).map((artifact) => artifactProgress(artifact, facts));
  const hasStories = Boolean(definition.stories && facts.stories?.total);
  return {
    definition,
    artifacts,
    enabled: !facts.disabled?.includes(definition.id),
    started: hasStories || artifacts.some(({ state }) => state !== "missing"),
    // Stories can exist without the document that would list them, and then nobody needs it written.
    needs: needsOf(definition, facts).filter(({ action }) => !(hasStories && action === "create")),
  };
}

function judge(phase: PhaseFacts, passed: boolean): PhaseFacts & Pick<PhaseProgress, "state" | "reason"> {
  const { enabled, started, needs } = phase;
  const reasons = needs.map(({ reason }) => reason).join(" ");
  if (!enabled) return { ...phase, state: "disabled", reason: "It is switched off." };
  if (started && needs.length === 0) return { ...phase, state: "complete", reason: completion(phase) };
  if (!passed) {
    if (started) return { ...phase, state: "in-progress", reason: reasons };
    return { ...phase, state: "pending", reason: "It has not been started." };
  }
  // Work has moved on, so what was never written is no longer asked for. What exists must still pass.
  const open = needs.filter(({ action }) => action !== "create");
  if (started && open.length > 0) return { ...phase, needs: open, state: "in-progress", reason: reasons };
  return {
    ...phase,
    state: "skipped",
    reason: started ? `${reasons} Work has moved on.` : "Work went on without it.",
  };
}

function completion({ definition, artifacts }: PhaseFacts): string {
  if (definition.stories) return "Every story is done.";
  return artifacts
    .filter(({ state }) => state === "ready" || state === "approved")
    .map(({ title, state }) => `The ${title} is ${state}.`)
    .join(" ");
}

function phaseSkill({ stories, artifacts }: PhaseDefinition, needs: Need[], facts: ProjectFacts): string | null {
  const works = [needs[0]?.work, stories, ...(artifacts ?? []).filter(({ optional }) => !optional)];
  return works.map((work) => installedSkill(work, facts)).find(Boolean) ?? null;
}

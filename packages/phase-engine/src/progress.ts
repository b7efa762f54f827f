import type { ArtifactState } from "./facts.js";

/** `skipped`: work has moved on to a later phase without what this one needs. */
export type PhaseState = "pending" | "in-progress" | "complete" | "skipped" | "disabled";

export interface ArtifactProgress {
  id: string;
  title: string;
  optional: boolean;
  path: string | null;
  state: ArtifactState;
  reason: string;
}

export interface PhaseProgress {
  id: string;
  title: string;
  purpose: string | null;
  state: PhaseState;
  reason: string;
  agent: string | null;
  /** The installed skill for the phase's open work, or for its main work where none is open. */
  skill: string | null;
  artifacts: ArtifactProgress[];
}

export interface NextStep {
  action: "create" | "fix" | "approve" | "build" | "recheck" | "none";
  phase: string | null;
  artifact: string | null;
  agent: string | null;
  command: string | null;
  skill: string | null;
  /** The step in a sentence, without the ways to take it. */
  summary: string;
  /** The step in a sentence or two, with its command and skill. */
  message: string;
}

export interface ProgressOptions {
  /**
   * Your own words for the next step, which otherwise names `bmad-swarm` commands. What you leave out stays, except
   * that `message` is built again from your `summary` and `command`.
   */
  wording?(step: NextStep): Partial<Pick<NextStep, "summary" | "command" | "message">>;
}

export interface MethodProgress {
  /** The furthest enabled phase that has an artifact or a story, or `null` before the first. */
  phase: string | null;
  phases: PhaseProgress[];
  next: NextStep;
}

/** `draft` fails its gate. `stale` was approved, and what the approval covered has changed since. */
export type ArtifactState = "missing" | "draft" | "ready" | "approved" | "stale";

export interface ArtifactFact {
  state: ArtifactState;
  path?: string | null;
  reason?: string;
}

export interface StoryFacts {
  /** Without those that were dropped. */
  total: number;
  done: number;
  /** How many of `done` were tested against requirements that have changed since. */
  stale?: number;
  /** How many of `done` QA has yet to test. */
  dueForQa?: number;
  /** How many of the unfinished cannot be built until a person acts. */
  waiting?: number;
  /** The ids of the requirements that no story builds. */
  uncovered?: readonly string[];
  /** The files that have stories of their own, and are not part of the plan. */
  unread?: readonly string[];
  /** Why the counts cannot be trusted, such as a sprint file that cannot be read. */
  problem?: string;
}

/** What the caller knows of a project. The engine reads no file and judges no content. */
export interface ProjectFacts {
  /** By artifact id. One that is left out is missing. */
  artifacts: Readonly<Record<string, ArtifactFact | undefined>>;
  stories?: StoryFacts;
  /** What to settle before any other step, such as which of several plans is meant. */
  obstacle?: string;
  /** Ids of the phases that the project has switched off. */
  disabled?: readonly string[];
  /** Ids of the artifacts for which `ready` is not enough. */
  needApproval?: readonly string[];
  /** Names of the agent skills that are installed. */
  skills?: readonly string[];
  /** The stream that the plan belongs to, which `bmad-swarm` commands must then name. */
  stream?: string;
}

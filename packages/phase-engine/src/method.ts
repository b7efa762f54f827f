/** A way of working, as plain data. `methodSchema` validates one that a user wrote. */
export interface Method {
  version?: 1;
  name: string;
  /** In the order in which they are worked. */
  phases: PhaseDefinition[];
}

/** How a piece of work gets done. */
export interface WorkDefinition {
  /** The role that does it, where that is not the phase's agent. */
  agent?: string;
  /** A shell command that does it. */
  command?: string;
  /** Agent skills that do it, best first. The first word is the skill's name, and the rest is typed after it. */
  skills?: string[];
}

export interface ArtifactDefinition extends WorkDefinition {
  /** Unique in the method. */
  id: string;
  /** As it reads inside a sentence: "product brief". The default is the id. */
  title?: string;
  /** Globs over paths with `/`, in any letter case. One that starts with `!` excludes. */
  patterns?: string[];
  /** It counts as a start on its phase, but the phase waits only for an approval of it that is due. */
  optional?: boolean;
}

export interface PhaseDefinition {
  id: string;
  /** The default is the id. */
  title?: string;
  purpose?: string;
  /** The role that leads the phase. */
  agent?: string;
  /** The next step never waits on an optional phase that nobody has started. */
  optional?: boolean;
  /** Whether `all` (the default) or `any` of the artifacts that are not optional must be written. */
  needs?: "all" | "any";
  artifacts?: ArtifactDefinition[];
  /** Makes this the phase in which stories are built: it is complete only when they are done. */
  stories?: WorkDefinition;
}

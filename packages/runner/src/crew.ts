import type { DocumentKind } from "@bmad/documents";
import type { TemplateTask } from "@bmad/planner";
import type { Runtime } from "@bmad/runtimes";
import type { Commands, Fallback } from "./engine/spec.js";

export interface Member {
  prompt: string;
  model?: string | undefined;
  runtime: Runtime;
}

/** The agents of a run. */
export interface Crew {
  /**
   * Throws, with a hint, if the role's runtime cannot start. `runtime` is the one that the role has used so far in this
   * run.
   */
  member(role: string, runtime?: string, fallback?: Fallback): Promise<Member>;
  /** What unattended agents may do, which includes running these commands. */
  permissions(commands: Commands): string[];
}

/** What a run takes from the method. */
export interface Playbook {
  template: readonly TemplateTask[];
  /** Added to the brief of whoever writes such a document, writes out a story, or reviews. */
  guides: Partial<Record<DocumentKind | "story" | "review", string>>;
}

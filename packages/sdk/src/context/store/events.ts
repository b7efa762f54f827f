import type { StreamOutcome } from "@bmad/artifact-store";
import type { Decision, RunSummary } from "@bmad/runner";
import type { PlanSummary } from "./summaries.js";

interface InProject {
  projectId: string;
}

interface InStream extends InProject {
  streamId: string;
}

interface InPlan extends InProject {
  /** `null` for the trunk. */
  streamId: string | null;
}

interface InRun extends InPlan {
  runId: string;
}

/** The payload of each event that `watchProjects` reports. */
export interface ProjectEvents {
  "artifact:created": InPlan & { filename: string; phase: string | null };
  "artifact:updated": InPlan & { filename: string; phase: string | null };
  "artifact:deleted": InPlan & { filename: string };
  "stream:phase-changed": InStream & { phase: string | null; artifacts: string[] };
  "stream:created": InStream & { name: string };
  "stream:archived": InStream & { outcome: StreamOutcome | null };
  "stream:updated": InStream & { changes: Record<string, unknown> };
  "stream:deleted": InStream;
  "project:added": InProject;
  "project:updated": InProject;
  "project:removed": InProject;
  "project:phase-changed": InProject & { phase: string | null; artifacts: string[] };
  /** What `status`, `check`, `trace` and `plan` give may have changed. */
  "plan:changed": InPlan & { progress: PlanSummary };
  /** What `streamConflicts` gives may have changed. */
  "branches:changed": InProject;
  "resources:changed": InProject;
  "run:updated": InRun & { run: RunSummary };
  /** The task's transcript has grown. */
  "run:log": InProject & { runId: string; task: string };
  "decision:opened": InRun & { decision: Decision };
  "decision:closed": InRun & { decision: Decision };
  "settings:updated": Record<string, never>;
  /** Something in the store cannot be read. */
  "store:problem": { code: string; message: string; hint: string };
}

export type ProjectEvent = {
  [Type in keyof ProjectEvents]: { type: Type; payload: ProjectEvents[Type] };
}[keyof ProjectEvents];

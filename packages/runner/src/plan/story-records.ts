import { evidenceFile, type StoredPlan } from "@bmad/artifact-store";
import {
  type Evidence,
  type SourceText,
  type Story,
  setStoryFileStatus,
  setStoryStatus,
  storyFingerprints,
} from "@bmad/documents";
import type { Review } from "../engine/events.js";
import type { StreamTarget } from "../engine/spec.js";

const MAX_NOTES = 1500;

export interface Completion {
  story: Story;
  run: string;
  at: Date;
  testCommand: string | undefined;
  review: Review | undefined;
  notes: string;
}

export function evidenceOf({ plan }: StoredPlan, { story, run, at, testCommand, review, notes }: Completion): Evidence {
  return {
    version: 1,
    story: story.id,
    run,
    completedAt: at.toISOString(),
    fingerprints: storyFingerprints(plan, story),
    tests: testCommand === undefined ? null : { command: testCommand, passed: true },
    review: review ? { verdict: "approve", findings: review.findings } : null,
    notes: notes.length > MAX_NOTES ? `…${notes.slice(-MAX_NOTES)}` : notes,
  };
}

export interface StatusFiles {
  sprintText: string | undefined;
  /** The story as the work leaves it, since its developer may have added notes to its file. */
  story: Story;
}

/** The files that make a story done. A stream's statuses are not among them: its store follows the evidence. */
export function doneFiles(
  stored: StoredPlan,
  evidence: Evidence,
  { sprintText, story }: StatusFiles,
  stream: StreamTarget | undefined,
): SourceText[] {
  if (stream) return [evidenceFile(stream.evidenceFolder, evidence)];
  const { layout, plan } = stored;
  const storyText = story.storyFile && setStoryFileStatus(story.storyFile, "done");
  return [
    evidenceFile(layout.evidence, evidence),
    { path: layout.sprintStatus, text: setStoryStatus(sprintText, plan, story.id, "done") },
    ...(story.storyFile && storyText ? [{ path: story.storyFile.path, text: storyText }] : []),
  ];
}

import { evidenceFile, type StoredPlan } from "@bmad/artifact-store";
import { type Evidence, type SourceText, type Story, statusEdits, storyFingerprints } from "@bmad/documents";
import type { StreamTarget } from "../engine/spec.js";
import type { Accepted } from "../gates/accept.js";

const MAX_NOTES = 1500;

export function evidenceOf(
  { plan }: StoredPlan,
  story: Story,
  { testCommand, review, proof, files, notes, plan: judgedBy }: Accepted,
  { run, at }: { run: string; at: Date },
): Evidence {
  return {
    version: 1,
    story: story.id,
    run,
    completedAt: at.toISOString(),
    fingerprints: judgedBy ?? storyFingerprints(plan, story),
    tests: testCommand === undefined ? null : { command: testCommand, passed: true },
    review: review ? { verdict: "approve", findings: review.findings } : null,
    ...(proof && { proof }),
    ...(files && { files }),
    notes: notes.length > MAX_NOTES ? `…${notes.slice(-MAX_NOTES)}` : notes,
  };
}

/** The files that make a story done. A stream's statuses are not among them: its store follows the evidence. */
export async function doneFiles(
  { plan, layout }: StoredPlan,
  story: Story,
  evidence: Evidence,
  { stream, read }: { stream: StreamTarget | undefined; read: (paths: string[]) => Promise<(string | undefined)[]> },
): Promise<SourceText[]> {
  if (stream) return [evidenceFile(stream.evidenceFolder, evidence)];
  const edits = statusEdits(plan, story, "done", layout.sprintStatus);
  const texts = edits.length > 0 ? await read(edits.map(({ path }) => path)) : [];
  const marked = edits.flatMap(({ path, apply }, index) => {
    const text = apply(texts[index]);
    return text === undefined ? [] : [{ path, text }];
  });
  return [evidenceFile(layout.evidence, evidence), ...marked];
}

import { posix } from "node:path";
import type { PlanLayout } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { type ArtifactProgress, type Method, matchArtifacts, type PhaseProgress } from "@bmad/phase-engine";

/** What a conversation is to work on. */
export interface Assignment {
  phase: PhaseProgress;
  /** Absent where the work is the phase's stories. */
  artifact?: ArtifactProgress;
  /** Where the artifact is or belongs, from the plan's root. */
  path?: string;
  agent?: string;
  /** Best first. */
  skills: string[];
}

export interface AssignmentInput {
  method: Method;
  phases: PhaseProgress[];
  layout: PlanLayout;
  phase: string;
  artifact?: string;
}

/** Without an artifact named, a phase's open work comes first, then its stories, then what it has already made. */
export function planAssignment({ method, phases, layout, ...wanted }: AssignmentInput): Assignment {
  const phase = pick("phase", phases, wanted.phase);
  const definition = pick("phase", method.phases, phase.id);
  const artifact = wanted.artifact
    ? pick("artifact", phase.artifacts, wanted.artifact)
    : (openArtifact(phase) ?? (definition.stories ? undefined : mainArtifact(phase)));
  const work = artifact ? definition.artifacts?.find(({ id }) => id === artifact.id) : definition.stories;
  const path = artifact && (artifact.path ?? placeFor(artifact.id, method, layout));
  return { phase, artifact, path, agent: work?.agent ?? definition.agent, skills: work?.skills ?? [] };
}

function openArtifact({ state, artifacts }: PhaseProgress): ArtifactProgress | undefined {
  const needed = state === "complete" ? [] : artifacts.filter(({ optional }) => !optional);
  return (
    needed.find(({ state }) => state === "draft" || state === "stale") ??
    needed.find(({ state }) => state === "missing")
  );
}

function mainArtifact({ artifacts }: PhaseProgress): ArtifactProgress | undefined {
  return artifacts.find(({ path, optional }) => path !== null && !optional) ?? artifacts[0];
}

/** A path at which the phase engine will see the new file. */
function placeFor(id: string, method: Method, { documents, reviews }: PlanLayout): string | undefined {
  if (Object.hasOwn(documents, id)) return documents[id as keyof typeof documents];
  const patterns =
    method.phases.flatMap(({ artifacts = [] }) => artifacts).find((each) => each.id === id)?.patterns ?? [];
  const folders = [posix.dirname(documents.prd), reviews];
  const candidates = [
    ...patterns.filter((pattern) => !/[*?!{[]/.test(pattern)),
    ...folders.map((folder) => posix.join(folder, `${id}.md`)),
  ];
  return candidates.find((path) =>
    matchArtifacts(method, [path]).some((match) => match.artifact === id && match.paths.length > 0),
  );
}

function pick<Item extends { id: string }>(kind: string, items: Item[], id: string): Item {
  const item = items.find((each) => each.id.toLowerCase() === id.toLowerCase());
  if (item) return item;
  throw new BmadError(`unknown-${kind}`, `There is no ${kind} "${id}" here.`, {
    hint: `Choose one of: ${items.map((each) => each.id).join(", ")}.`,
    kind: "usage",
  });
}

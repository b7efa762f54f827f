import {
  type ChangedTest,
  compareNaturally,
  evidenceOf,
  listEpics,
  namesItsRequirements,
  type ProofVerdict,
  type ProvenCriterion,
  type Requirement,
  requirementsOf,
  type StoryAcceptance,
  type StoryStatus,
} from "@bmad/documents";
import type { GateInput } from "./input.js";
import { staleStories } from "./staleness.js";

export interface TracedStory {
  id: string;
  epic: string;
  title: string;
  status: StoryStatus;
  /** `untested`: it was finished in a run that had no test command. */
  evidence: "passed" | "untested" | "stale" | "none";
  /** The run that recorded the evidence. */
  run: string | null;
  /** Only with evidence that is not stale. Evidence that records no proof is `unproven`. */
  proof?: ProofVerdict;
  criteria?: ProvenCriterion[];
  changedTests?: ChangedTest[];
  acceptance?: StoryAcceptance;
}

export interface TracedRequirement extends Pick<Requirement, "id" | "kind" | "text" | "file" | "line"> {
  /** `story` if a story cites it, `epic` if only an epic covers it. */
  via: "story" | "epic" | null;
  /** Only the epics document defines it. */
  addedInEpics?: boolean;
  epics: string[];
  stories: string[];
  /** `verified`: its stories are done, their tests passed against its present wording, and no proof was found wanting. */
  state: "uncovered" | "deferred" | "planned" | "in-progress" | "done" | "stale" | "verified";
  /** The least of its stories' proofs, once they all have one. */
  proof?: ProofVerdict;
}

export interface Trace {
  /** How far down the plan's own links go. */
  level: "story" | "epic" | "mixed" | "none";
  requirements: TracedRequirement[];
  epics: { id: string; title: string }[];
  stories: TracedStory[];
}

/** Follows each requirement to its epics, its stories, their status and their test evidence. */
export function tracePlan(input: GateInput): Trace {
  const { plan } = input;
  const stale = staleStories(input);
  const named = new Set([...plan.epics, ...plan.stories].flatMap((each) => each.requirements));
  const added = new Set(plan.addedRequirements?.filter(({ id }) => named.has(id)));
  const defined = [...plan.requirements, ...added];
  const links = new Map(
    defined.map(({ id }) => [
      id,
      { cited: false, owned: false, epics: new Set<string>(), stories: [] as TracedStory[] },
    ]),
  );
  for (const epic of plan.epics) for (const id of epic.requirements) links.get(id)?.epics.add(epic.id);

  const stories = plan.stories.map((story): TracedStory => {
    const { id, epic, title, status } = story;
    const record = evidenceOf(plan, story, input.evidence);
    const tested = record?.tests ? "passed" : "untested";
    const evidence = stale.has(id) ? "stale" : record ? tested : "none";
    const traced: TracedStory = { id, epic, title, status, evidence, run: record?.run ?? null };
    if (record && evidence !== "stale") {
      traced.proof = record.proof?.verdict ?? "unproven";
      if (record.acceptance) traced.acceptance = record.acceptance;
      if (record.proof) {
        Object.assign(traced, { criteria: record.proof.criteria, changedTests: record.proof.changedTests });
      }
    }
    for (const requirement of status === "dropped" ? [] : requirementsOf(plan, story).ids) {
      const link = links.get(requirement);
      if (!link) continue;
      link.cited ||= story.requirements.includes(requirement);
      link.owned ||= link.cited || !namesItsRequirements(plan, story);
      link.epics.add(epic);
      link.stories.push(traced);
    }
    return traced;
  });

  const started = new Set(plan.stories.map(({ epic }) => epic));
  const unbuilt = new Set(
    defined.filter(({ id }) => links.get(id)?.stories.length === 0).flatMap(({ partOf = [] }) => partOf),
  );
  const requirements = defined.map((requirement): TracedRequirement => {
    const { id, kind, text, file, line, deferred } = requirement;
    const { cited = false, owned = false, epics = [], stories = [] } = links.get(id) ?? {};
    const via = cited ? "story" : [...epics].length > 0 ? "epic" : null;
    // An epic that has no stories yet may still get one for it.
    const isCovered = stories.length > 0 || [...epics].some((epic) => !started.has(epic));
    // The tests of a story show its own requirements, and not those that it shares an epic or a parent with.
    const hasOwnProof = owned && !unbuilt.has(id);
    const reached = isCovered ? stateOf(stories) : deferred ? "deferred" : "uncovered";
    const isFinished = reached === "verified" || reached === "done";
    const state = hasOwnProof || !isFinished ? reached : unbuilt.has(id) ? "in-progress" : "done";
    const proof = hasOwnProof && isFinished ? leastProof(stories) : undefined;
    return {
      id,
      kind,
      text,
      file,
      line,
      via,
      epics: [...epics].sort(compareNaturally),
      stories: stories.map((story) => story.id),
      state,
      ...(added.has(requirement) && { addedInEpics: true }),
      ...(proof && { proof }),
    };
  });
  const [level = "none", another] = new Set(requirements.flatMap(({ via }) => via ?? []));
  const epics = listEpics(plan).map(({ id, title }) => ({ id, title }));
  return { level: another ? "mixed" : level, requirements, epics, stories };
}

function stateOf(stories: readonly TracedStory[]): TracedRequirement["state"] {
  if (stories.some(({ evidence }) => evidence === "stale")) return "stale";
  if (stories.every(({ status }) => status === "backlog" || status === "ready")) return "planned";
  if (stories.some(({ status }) => status !== "done")) return "in-progress";
  const isWanting = ({ proof, criteria }: TracedStory): boolean => proof === "unproven" && criteria !== undefined;
  return stories.every((story) => story.evidence === "passed" && !isWanting(story)) ? "verified" : "done";
}

function leastProof(stories: readonly TracedStory[]): ProofVerdict | undefined {
  const proofs = stories.map(({ proof }) => proof);
  if (proofs.includes(undefined)) return undefined;
  return (["unproven", "waived", "proven"] as const).find((verdict) => proofs.includes(verdict));
}

/** The word to show for a requirement: its state, or once it is built, the least that was shown of its stories. */
export function requirementWord({ state, proof }: TracedRequirement, stories: readonly TracedStory[]): string {
  if (proof === undefined) return state;
  if (proof !== "unproven") return proof;
  return stories.every(({ evidence }) => evidence === "passed") ? "not proven" : "done";
}

import { isDeepStrictEqual } from "node:util";
import { BmadError } from "@bmad/core";
import { branchTip, isAncestor } from "@bmad/git";
import type { Site } from "../site.js";
import type { Intent } from "../state/spec.js";
import { openDecisions, type RunState } from "../state/state.js";
import { emptyCommit, headOf, type Lane, latestInLane, unmergedTip } from "./lane.js";

/** How a lane stands when a run is asked for. */
export interface Outset {
  lane: Lane;
  /** Where the user's branch is. `undefined` in a repository that has no commit yet. */
  head: string | undefined;
  /** `head`, or what stands in for it where there is none. */
  origin: string;
  previous: RunState | undefined;
  /** The previous run's work, if the user's branch does not have it yet. */
  waiting: { branch: string; tip: string } | undefined;
}

export async function loadOutset(site: Site, lane: Lane): Promise<Outset> {
  const [head, previous] = await Promise.all([headOf(site, lane), latestInLane(site, lane)]);
  const branch = previous?.spec.branch;
  const tip = branch && (await unmergedTip(site, branch, head));
  const waiting = branch && tip ? { branch, tip } : undefined;
  return { lane, head, previous, waiting, origin: head ?? waiting?.tip ?? (await emptyCommit(site)) };
}

/** A request is never planned twice. Plain stories go on as the same run only while nothing has changed around it. */
export async function isSameWork(
  { git }: Site,
  previous: RunState,
  intent: Intent,
  head: string | undefined,
): Promise<boolean> {
  const { spec, end } = previous;
  if (end?.status === "done" || !hasIntent(previous, intent)) return false;
  if (end && (await branchTip(git, spec.branch)) === undefined) return false;
  const isRequest = intent.request !== undefined || intent.entry !== undefined;
  if (isRequest || openDecisions(previous).length > 0) return true;
  const isUnmoved = head === undefined || (await isAncestor(git, head, spec.start));
  return end?.status !== "failed" && isUnmoved && spec.stream === undefined;
}

/** With nothing new to build, whether to take the previous run up again, which then does no more than was asked. */
export function mayTakeUp(previous: RunState, intent: Intent): boolean {
  return previous.end?.status === "done" || hasIntent(previous, intent);
}

function hasIntent({ spec }: RunState, intent: Intent): boolean {
  // The journal's copy has no keys whose value was `undefined`.
  return isDeepStrictEqual(spec.intent, JSON.parse(JSON.stringify(intent)));
}

export function refuseToPassDecision(previous: RunState): void {
  const [decision] = openDecisions(previous);
  if (!decision || previous.end?.status === "cancelled") return;
  throw new BmadError("run-waiting", `Run ${previous.spec.id} waits for you: ${decision.question}`, {
    hint: "Answer with `bmad-swarm decide` and go on with `bmad-swarm resume`, or give it up with `bmad-swarm cancel`.",
    kind: "conflict",
  });
}

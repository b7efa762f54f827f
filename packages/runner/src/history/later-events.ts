import { branchTip, resolveCommit } from "@bmad/git";
import type { EngineState } from "../engine/state.js";
import { hasLandings } from "../engine/state.js";
import type { Repo } from "../repo.js";
import type { RunView } from "./view.js";
import { hasLanded, headOf } from "./waiting.js";

/** Cached, since the answer for two commits never changes, and finding a squash takes many calls to git. */
const takenIn = new Map<string, boolean>();
const KEPT_ANSWERS = 1000;

/** Adds what the journal cannot know: that `latest`, a later run, went on from it, or that the user merged it themselves. */
export async function withLaterEvents(repo: Repo, state: EngineState, view: RunView, latest: string): Promise<RunView> {
  const known = latest === view.id ? view : { ...view, supersededBy: latest, decisions: [] };

  if (view.status === "running" || view.merge?.merged || view.discarded || !hasLandings(state)) return known;
  const [own, head] = await Promise.all([branchTip(repo.git, view.branch), headOf(repo, state.spec)]);
  const tip = own ?? (await resolveCommit(repo.git, state.tip));
  const isMerged = tip !== undefined && head !== undefined && (await holds(repo, state, head, tip));
  return isMerged ? { ...known, merge: { merged: true } } : { ...known, waitsToMerge: own !== undefined };
}

async function holds(repo: Repo, state: EngineState, head: string, tip: string): Promise<boolean> {
  const answer = takenIn.get(head + tip) ?? (await hasLanded(repo, state, head, tip));
  if (takenIn.size >= KEPT_ANSWERS) takenIn.clear();
  takenIn.set(head + tip, answer);
  return answer;
}

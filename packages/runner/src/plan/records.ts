import { approvalFile, dependenciesFile, type StoredPlan } from "@bmad/artifact-store";
import { type Evidence, type SourceText, storyFingerprints } from "@bmad/documents";
import { approvalFor } from "@bmad/gates";
import type { PlanTask } from "@bmad/planner";
import { listFindings } from "@bmad/planner";
import { type Kind, kindOf, storyIds, testsFromOutside } from "../engine/kinds.js";
import { factsOf } from "../engine/results.js";
import { type EngineState, recordOf, workOf } from "../engine/state.js";
import { readFiles } from "../executor/trees.js";
import type { Accepted } from "../gates/accept.js";
import { parseProposal } from "../gates/answers.js";
import type { Repo } from "../repo.js";
import { acceptanceChanges } from "./acceptance-records.js";
import { amendedEvidence } from "./amendments.js";
import { filesAt, loadPlanFor } from "./load.js";
import { doneFiles, evidenceOf } from "./story-records.js";

/** The files that our code, and no agent, writes when a task lands. */
export interface Records {
  /** Committed with the work. */
  code: SourceText[];
  /** Stored with the plan, wherever that is. */
  plan: SourceText[];
  evidence?: Evidence;
}

interface Landing {
  repo: Repo;
  state: EngineState;
  stored: StoredPlan;
  task: PlanTask;
  accepted: Accepted;
  /** The work on top of all that lands before it. */
  tree: string;
  /** Where a path of the plan leads, through any links. */
  resolve: (path: string) => Promise<string>;
}

const NONE: Records = { code: [], plan: [] };

const WRITERS: Record<NonNullable<Kind["record"]>, (landing: Landing) => Records | Promise<Records>> = {
  async evidence({ repo, state, stored, task, accepted, tree, resolve }) {
    const story = stored.plan.stories.find(({ id }) => id === task.story);
    if (!story) return NONE;
    const { id: run, stream } = state.spec;
    const evidence = evidenceOf(stored, story, accepted, { run, at: repo.now() });
    if (state.tasks.some(testsFromOutside)) evidence.acceptance = { verdict: "due", scenarios: [] };
    const read = readerOf({ repo, tree, resolve });
    // Its developer may have written its file, or added notes to it and so moved the line of its status.
    const { paths = [] } = factsOf(recordOf(state, task.id));
    const own = story.storyFile;
    const isAsRead =
      stream ||
      story.ticket ||
      (own ? (await read([own.path]))[0] === own.text : !paths.some((path) => /\.md$/i.test(path)));
    const left = isAsRead ? stored : await loadPlanAsLeft(repo, state, task);
    const asLeft = left.plan.stories.find(({ id }) => id === story.id) ?? story;
    // That file may cite more requirements than the epics do.
    const cited = Object.entries(storyFingerprints(left.plan, asLeft)).filter(([id]) => !/^(code:)?story$/.test(id));
    if (!isAsRead) evidence.fingerprints = { ...Object.fromEntries(cited), ...evidence.fingerprints };
    return { code: await doneFiles(stored, asLeft, evidence, { stream, read }), plan: [], evidence };
  },

  dependencies({ state, stored: { layout, plan, proposedDependencies }, task }) {
    const proposal = parseProposal(recordOf(state, task.id).account?.answer, plan, storyIds(state.tasks));
    // What the user has already written in the file wins.
    return { code: [], plan: [dependenciesFile(layout.dependencies, { ...proposal, ...proposedDependencies })] };
  },

  async approval({ repo, state, stored, task }) {
    if (!task.document) return NONE;
    const asRead = await loadPlanAsLeft(repo, state, task);
    const approval = approvalFor(asRead.plan, task.document, repo.now().toISOString());
    return { code: [], plan: [approvalFile(stored.layout.approvals, approval)] };
  },

  review({ state, stored, accepted: { review } }) {
    if (!review) return NONE;
    const verdict = `Verdict: approved.\n\nThe reviewer read stories ${storyIds(state.tasks).join(", ")} as a whole.`;
    const text = `# Final review\n\n${verdict}\n\n## Findings\n\n${listFindings(review.findings) || "The reviewer had nothing to report."}\n`;
    return { code: [], plan: [{ path: `${stored.layout.reviews}/final-review-${state.spec.id}.md`, text }] };
  },
};

export async function recordsOf(landing: Landing): Promise<Records> {
  const { task, state, stored, accepted } = landing;
  const { record } = kindOf(task);
  const own = record ? await WRITERS[record](landing) : NONE;
  const folder = state.spec.stream?.evidenceFolder ?? stored.layout.evidence;
  const acceptance = acceptanceChanges(task, factsOf(recordOf(state, task.id)), stored.evidence, state.spec.id);
  const amended = await amendedEvidence(accepted.amendments, acceptance, stored.evidence, folder, readerOf(landing));
  return { ...own, code: [...own.code, ...amended] };
}

function readerOf({ repo, tree, resolve }: Pick<Landing, "repo" | "tree" | "resolve">) {
  return async (paths: string[]): Promise<(string | undefined)[]> => {
    const real = await Promise.all(paths.map(resolve));
    const texts = await readFiles(repo, tree, real);
    return real.map((path) => texts[path]);
  };
}

/** The plan in a task's work. No story is chosen from it, so its history is not read. */
async function loadPlanAsLeft(repo: Repo, state: EngineState, task: PlanTask): Promise<StoredPlan> {
  const { fs, root } = await filesAt(repo, workOf(state, task.id).commit);
  return loadPlanFor({ fs, root }, state.spec);
}

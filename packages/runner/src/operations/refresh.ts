// A run that goes on takes the settings, the commits, the plan and the copied files as they are now, and says so.

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { StoredPlan } from "@bmad/artifact-store";
import { ifExists, isBmadError, listSome } from "@bmad/core";
import { changedFingerprints, setStoryStatus, storyFingerprints } from "@bmad/documents";
import { mergeBase } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { catchUp } from "../delivery/catch-up.js";
import { establishBaseline } from "../driver/baseline/establish.js";
import { isOutdated, withBaseline } from "../driver/baseline/reuse.js";
import { makeCommit } from "../driver/commits.js";
import { looseScope } from "../driver/context.js";
import type { Run } from "../driver/run.js";
import {
  afterBlockersMended,
  afterNewCommands,
  afterNewCommits,
  afterNewWording,
  compareSettings,
  withdrawFixes,
} from "../engine/changes.js";
import { kindOf, storyIds } from "../engine/kinds.js";
import type { Fingerprints } from "../engine/results.js";
import type { Settings } from "../engine/spec.js";
import { recordOf, unfinishedTasks } from "../engine/state.js";
import { reopenStories, rewordableBy } from "../engine/steering.js";
import { editTree } from "../executor/trees.js";
import { headOf, waitingTip } from "../history/waiting.js";
import { fixesOf, fixOfFailingTests } from "../plan/fixes.js";
import { filesAt, loadPlanFrom, readFrom, refuseUnreadable } from "../plan/load.js";
import { removedStories, replan, withReviewers } from "../plan/replan.js";
import { resolveLinks } from "../plan/store.js";

export interface Refresh {
  /** As the user has them now. Without them, the run keeps its own. */
  settings?: Settings | undefined;
  /** Whether it takes in the user's newer commits. If it `may`, it goes on without those that it cannot merge. */
  takesHead?: "must" | "may" | undefined;
}

const CANNOT_CATCH_UP = ["branches-conflict", "merged-tests-fail", "history-rewritten"];

/** `own` are the settings that this invocation has settled for itself. */
export async function refresh(
  run: Run,
  { settings: present, takesHead }: Refresh,
  own: Partial<Settings>,
): Promise<void> {
  const { state: before } = run;
  const { stored: planBefore } = run.plan;
  const was = before.spec.settings;
  const isBuilding = unfinishedTasks(run.state).length > 0;
  const hasCode = before.tasks.some((task) => kindOf(task).edits === "code" || kindOf(task).expands);
  // A run that builds nothing has no commands.
  const given = present && (hasCode ? present : { ...present, setup: undefined, test: undefined });
  const rechecks = given !== undefined && !before.spec.greenfield && isOutdated(was, given);
  const assumed = { ...(given ? withBaseline(given, was) : was), ...own };
  // New commands are journalled once they have been tried, so that a resume that is cut off finds them new again.
  if (!rechecks) await changeSettings(run, assumed);
  if (!before.invocations && !rechecks) {
    await stampCopies(run);
    // Work that was carried over from another run may be of other wording.
    await takeInWording(run, planBefore);
    return;
  }

  const isReworded = !isBuilding && takesHead !== undefined && (await hasUserReworded(run));
  if ((isBuilding || isReworded || rechecks) && takesHead) await takeInCommits(run, takesHead, !rechecks);
  const hasCommits = run.state.tip !== before.tip;
  if (rechecks && !(await recheck(run, { ...given, ...own }))) await changeSettings(run, assumed);

  const { judging, providing, others } = compareSettings(was, run.spec.settings);
  const copies = await stampCopies(run);
  if (judging.length > 0) {
    await run.record(...unfinishedTasks(run.state).flatMap((task) => afterNewCommands(run.state, task, judging)));
    await run.record(...withdrawFixes(run.state, judging));
    // What has landed is then tested again before it is merged.
    const hasLanded = run.state.tip !== run.spec.start;
    if (hasLanded) await run.record({ type: "branch-moved", tip: run.state.tip, byUser: true });
  }
  const replanned = isBuilding ? await takeInStories(run, planBefore, hasCommits, was) : [];
  const reworded = isBuilding || isReworded ? await takeInWording(run, planBefore) : [];
  const inPlan = [...listed(reworded, "reworded"), ...replanned];
  const commits = hasCommits ? [`the commits of ${run.spec.base ?? "your checkout"}`] : [];
  const helpful = [...judging, ...providing, ...copies, ...commits];
  await run.record(...(hasCommits ? afterNewCommits(run.state) : []));
  await run.record(...afterBlockersMended(run.state, [...helpful, ...inPlan]));
  const changes = [...helpful, ...others, ...inPlan];
  if (changes.length > 0) await run.record({ type: "changes-taken", changes });
}

async function changeSettings(run: Run, settings: Settings): Promise<void> {
  const before = run.spec.settings;
  const keys = Object.keys({ ...before, ...settings }) as (keyof Settings)[];
  if (keys.every((key) => JSON.stringify(settings[key]) === JSON.stringify(before[key]))) return;
  await run.record({ type: "settings-changed", settings, unset: keys.filter((key) => settings[key] === undefined) });
}

/** The user's commits are where they mend what a story lacked. New commands are first tried in `recheck`. */
async function takeInCommits(run: Run, need: "must" | "may", isTested: boolean): Promise<void> {
  const { spec, state } = run;
  const commands = spec.greenfield || !isTested ? {} : spec.settings;
  const head = await headOf(run.repo, spec);
  try {
    const scope = run.scope("catch-up", "merge");
    await run.moveBranch(await catchUp(run.context, scope, { ...spec, tip: state.tip, head, commands }));
  } catch (error) {
    const cannot = isBmadError(error) && CANNOT_CATCH_UP.includes(error.code);
    if (need === "must" || !cannot || run.context.signal?.aborted) throw error;
    const [why] = error.message.split("\n");
    await run.record({ type: "warned", text: `The run goes on without your newer commits. ${why}` });
  }
}

/**
 * Tries the new commands before an agent is paid to keep them passing. A test that only the run's work fails gets a fix.
 * False if they find no tests.
 */
async function recheck(run: Run, given: Settings): Promise<boolean> {
  const { spec, state, plan } = run;
  const was = spec.settings;
  const context = { ...run.context, onNotice: undefined };
  const scope = looseScope(context, given);
  const start = { stored: plan.stored, previous: undefined, isStream: spec.stream !== undefined, isFix: false };
  const at = (commit: string): ReturnType<typeof establishBaseline> =>
    establishBaseline(context, scope, given, { ...start, commit });
  const { settings, greenfield } = await at(state.tip);
  if (greenfield) return false;

  const fresh = (settings.failingTests ?? []).filter((id) => !was.failingTests?.includes(id));
  const head = (await headOf(run.repo, spec)) ?? spec.start;
  const isAskable = fresh.length > 0 && head !== state.tip && !state.tasks.some(({ setsUpTests }) => setsUpTests);
  const excused = isAskable ? ((await at(head)).settings.failingTests ?? []) : head === state.tip ? fresh : [];
  const broken = fresh.filter((id) => !excused.includes(id));
  const failingTests = settings.failingTests?.filter((id) => !broken.includes(id));
  await changeSettings(run, { ...settings, failingTests });
  if (broken.length === 0) return true;
  const fix = fixOfFailingTests(broken, state.tasks, settings);
  const waits = (task: PlanTask): boolean => state.progress[task.id] !== "done" && kindOf(task).edits === "code";
  const tasks = state.tasks.map((task) => (waits(task) ? { ...task, blockedBy: [...task.blockedBy, fix.id] } : task));
  await run.record({ type: "planned", tasks: [fix, ...tasks] }, { type: "work-reopened" });
  return true;
}

/** Gives the copied files that have changed. Their size and time stand for their content, which is secret. */
async function stampCopies(run: Run): Promise<string[]> {
  const entries = await Promise.all(
    run.spec.settings.copy.map(async (path): Promise<[string, string]> => {
      const found = await ifExists(stat(join(run.repo.root, path)));
      return [path, found?.isFile() ? `${found.size} ${found.mtimeMs}` : ""];
    }),
  );
  const known = run.state.copies ?? {};
  if (entries.some(([path, stamp]) => known[path] !== stamp)) {
    await run.record({ type: "copies-seen", copies: Object.fromEntries(entries) });
  }
  return entries.flatMap(([path, stamp]) => (path in known && known[path] !== stamp ? path : []));
}

/** Whether the user has committed new wording for a story whose finished work still waits. */
async function hasUserReworded({ repo, spec, state }: Run): Promise<boolean> {
  const head = spec.stream ? undefined : await headOf(repo, spec);
  const shared = head && (await waitingTip(repo, state, head)) && (await mergeBase(repo.git, head, state.tip));
  if (!head || !shared || shared === head) return false;
  const wordingsAt = async (commit: string): Promise<unknown> => {
    const { plan } = await loadPlanFrom(await filesAt(repo, commit), spec);
    const own = storyIds(state.tasks);
    return plan.stories.filter(({ id }) => own.includes(id)).map((story) => storyFingerprints(plan, story));
  };
  return !isDeepStrictEqual(await wordingsAt(shared), await wordingsAt(head));
}

/** Gives the stories that have come or gone, a phrase each. */
async function takeInStories(run: Run, before: StoredPlan, hasCommits: boolean, was: Settings): Promise<string[]> {
  const { state: old, spec } = run;
  const mayDiffer = hasCommits || spec.stream !== undefined;
  if (mayDiffer) refuseUnreadable(run.plan.stored);
  if (hasCommits && !spec.stream) await dropRemoved(run, before);
  const replanned = mayDiffer ? replan(old, run.plan.stored) : old.tasks;
  const tasks = was.requireReview === spec.settings.requireReview ? replanned : withReviewers(old, replanned);
  if (JSON.stringify(tasks) !== JSON.stringify(old.tasks)) await run.record({ type: "planned", tasks });
  const [had, has] = [storyIds(old.tasks), storyIds(tasks)];
  const [added, gone] = [has.filter((id) => !had.includes(id)), had.filter((id) => !has.includes(id))];
  return [...listed(added, "new"), ...listed(gone, "no longer to be built")];
}

function listed(stories: readonly string[], what: string): string[] {
  return stories.length > 0 ? [`story ${listSome(stories)} (${what})`] : [];
}

/** A story that the user has deleted would otherwise be built from its line in the sprint file, which may be ours. */
async function dropRemoved(run: Run, before: StoredPlan): Promise<void> {
  const { repo, context, spec, state } = run;
  const { plan } = run.plan.stored;
  const removed = removedStories(before.plan, plan);
  if (!plan.sprint || removed.length === 0) return;
  const committed = await filesAt(repo, state.tip);
  const text = removed.reduce(
    (sprint, id) => setStoryStatus(sprint, plan, id, "dropped"),
    (await readFrom(committed, plan.sprint.path)) ?? "",
  );
  const files = [{ path: await resolveLinks(committed, plan.sprint.path), text }];
  const tree = await editTree(repo, context.folder, state.tip, { files });
  const subject = { type: "docs", title: `Drop story ${listSome(removed)}`, story: "records" } as const;
  await run.moveBranch(
    await makeCommit(context, tree, { parents: [state.tip], subject, trailers: [`Swarm-Run: ${spec.id}`] }),
  );
}

/** Gives the stories whose wording has changed. One that is built gets a fix. */
async function takeInWording(run: Run, before: StoredPlan): Promise<string[]> {
  const { tasks, progress, spec } = run.state;
  const reworded = tasks
    .filter((task) => kindOf(task).builds === "story")
    .map((task) => ({ task, parts: rewordedParts(run, task, before) }))
    .filter(({ parts }) => parts.length > 0);
  const built = reworded.flatMap(({ task }) => (progress[task.id] === "done" ? task : []));
  for (const { task, parts } of reworded) {
    if (!built.includes(task)) await run.record(...afterNewWording(run.state, task, parts));
  }
  await run.record(...reopenStories(run.state, fixesOf(storyIds(built), run.plan.stored, spec.settings)));
  return storyIds(reworded.map(({ task }) => task));
}

/** What differs from the wording that the task's work was held to, or else from the plan as the run last had it. */
function rewordedParts({ state, plan: { stored } }: Run, task: PlanTask, before: StoredPlan): string[] {
  const wordingIn = ({ plan }: StoredPlan, covered?: Fingerprints): Fingerprints | undefined => {
    const story = plan.stories.find(({ id }) => id === task.story);
    return story && storyFingerprints(plan, story, covered);
  };
  const isDone = state.progress[task.id] === "done";
  // Work that rewords its own story differs from the plan until it lands.
  const own = rewordableBy(state, task).length > 0 ? undefined : recordOf(state, task.id).account?.plan;
  const was = (isDone ? stored.evidence[task.story ?? ""]?.fingerprints : own) ?? wordingIn(before);
  const is = wordingIn(stored, was);
  return was && is ? changedFingerprints(was, is).map((id) => (id === "story" ? `story ${task.story}` : id)) : [];
}

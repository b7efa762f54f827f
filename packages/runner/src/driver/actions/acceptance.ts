// What the gates and the agents are given in order to see the product from outside.
import { join } from "node:path";
import { evidenceFile } from "@bmad/artifact-store";
import { splitPaths } from "@bmad/git";
import type { BriefInput } from "@bmad/planner";
import { classifyFile, testFolderOf } from "@bmad/proof";
import type { App } from "@bmad/scanner";
import type { Dispute } from "../../engine/acceptance.js";
import { testsFromOutside } from "../../engine/kinds.js";
import { factsOf } from "../../engine/results.js";
import { type EngineState, recordOf, workOf } from "../../engine/state.js";
import type { AgentStep } from "../../engine/steps.js";
import { loadFiles } from "../../executor/job-files.js";
import type { AgentJob } from "../../executor/jobs.js";
import { SCENARIO_FOLDER } from "../../gates/acceptance/app-use.js";
import type { QaRound } from "../../gates/acceptance/qa-round.js";
import { disputesSection } from "../../gates/acceptance/scenarios-hold.js";
import type { TaskChange } from "../../gates/gate.js";
import { filesFolder } from "../../paths.js";
import { detectAt } from "../baseline/additions.js";
import { hasNewManifests } from "./equip.js";
import type { ActionInput } from "./input.js";

/**
 * The configured app or, unless the user has said that there is none, that of the first of `commits` to have one. Give a
 * change's base after it, so that it cannot escape the check by making the app hard to find.
 */
export async function appOf({ state, context }: ActionInput, ...commits: string[]): Promise<App | undefined> {
  const { settings, start } = state.spec;
  if (settings.app !== undefined) return settings.app || undefined;
  if (!hasNewManifests(state) && !(await detectAt(context, start)).app) return undefined;
  for (const commit of commits) {
    const { app } = await detectAt(context, commit);
    if (app) return app;
  }
  return undefined;
}

/** For QA's check. Any other task's needs neither. */
export async function qaInput(input: ActionInput): Promise<Pick<TaskChange, "app" | "qa">> {
  const { state, task } = input;
  if (!testsFromOutside(task)) return {};
  const app = await appOf(input, workOf(state, task.id).base);
  const { attempt, firstAttempt } = recordOf(state, task.id);
  const fixes = state.tasks.filter(({ id, defects }) => defects && task.blockedBy.includes(id));
  const stories = task.covers ?? [];
  const qa: QaRound = {
    stories,
    folder: app ? SCENARIO_FOLDER : await ownScenarioFolder(input),
    before: task.keepsBehaviour ? undefined : await commitBefore(input, stories),
    builtEarlier: state.tasks.flatMap(({ story, alreadyBuilt, rebuilds }) =>
      story && (alreadyBuilt || rebuilds) ? story : [],
    ),
    previous: fixes.findLast(({ scenarios }) => scenarios)?.scenarios,
    upheld: fixes.flatMap(({ id }) => factsOf(recordOf(state, id)).upheld ?? []),
    isFirstTry: attempt === firstAttempt,
  };
  return { app, qa };
}

/** Among the project's tests, so that its runner finds them. */
async function ownScenarioFolder({ repo, state }: ActionInput): Promise<string> {
  const listing = await repo.git.at(repo.root).run(["ls-tree", "-r", "-z", "--name-only", state.spec.start]);
  const folders = splitPaths(listing).flatMap((path) => (classifyFile(path) === "test" && testFolderOf(path)) || []);
  const counts = new Map<string, number>();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const [folder = "tests"] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return `${folder}${folder.endsWith("src/test") ? "/java" : ""}/scenarios`;
}

/** The parent of the first commit that landed one of `stories`, in this run or an earlier one. */
async function commitBefore({ state, repo, plan }: ActionInput, stories: readonly string[]): Promise<string> {
  const { evidence, layout } = plan.stored;
  const parentOf = async (story: string): Promise<string[]> => {
    const landing = landingOf(state, story);
    const record = evidence[story];
    if (landing !== undefined || !record) return landing === undefined ? [] : [`${landing}^`];
    const path = join(repo.prefix, evidenceFile(state.spec.stream?.evidenceFolder ?? layout.evidence, record).path);
    const parents = await repo.git.run(["log", "-1", "--format=%P", "--diff-filter=A", state.tip, "--", path]);
    return parents.match(/^\w+/) ?? [];
  };
  const parents = (await Promise.all(stories.map(parentOf))).flat();
  if (parents.length === 0) return state.spec.start;
  return (await repo.git.run(["merge-base", "--octopus", ...parents])).trim();
}

function landingOf(state: EngineState, story: string): string | undefined {
  const task = state.tasks.find((each) => each.kind === "story" && each.story === story);
  return task && recordOf(state, task.id).landing;
}

export interface AgentExtras {
  job: Pick<AgentJob, "app" | "files" | "scenarios">;
  brief: Pick<BriefInput, "scenarios" | "pictures" | "disputes">;
  /** For a reviewer's `BMAD_INPUT`. */
  input?: { pictures: BriefInput["pictures"]; disputes: Dispute[] };
}

/** QA gets the program that runs its scenarios, a reviewer the app's pages, and a developer the pictures of what failed. */
export async function agentExtras(input: ActionInput, step: AgentStep): Promise<AgentExtras> {
  const { state, task, repo } = input;
  const { app, qa } = await qaInput(input);
  if (qa) {
    const { folder, previous, upheld } = qa;
    const scenarios = { folder, forApp: app !== undefined, canTry: true, isLaterRound: previous !== undefined, upheld };
    return { job: { scenarios: folder, app: app && { app, purpose: "scenarios" } }, brief: { scenarios } };
  }
  const { pages = [], disputes = [] } = recordOf(state, task.id).results.test?.facts ?? {};
  const failures = step === "work" ? (task.scenarios?.failed ?? []) : [];
  const wanted = [
    ...failures.flatMap(({ title, picture }) => (picture ? { of: `When "${title}" failed`, picture } : [])),
    ...pages.map(({ path, picture }) => ({ of: `The page ${path}, with this work`, picture })),
  ];
  if (wanted.length + disputes.length === 0) return { job: {}, brief: {} };
  const names = wanted.map(({ picture }) => picture);
  const files = await loadFiles(filesFolder(repo, state.spec.id), names);
  const pictures = wanted.flatMap(({ of, picture }) =>
    picture in files ? { of, file: `$BMAD_FILES/${picture}` } : [],
  );
  const brief = { pictures, disputes: step === "review" ? disputesSection(task, disputes) : undefined };
  return { job: { files }, brief, input: { pictures, disputes } };
}

// What a run does before its first agent, done by itself.
import { plainLine } from "@bmad/core";
import { refuseOldGit } from "@bmad/git";
import { withBase } from "../driver/base.js";
import { detectAt } from "../driver/baseline/additions.js";
import { establishBaseline } from "../driver/baseline/establish.js";
import { checkCommits } from "../driver/commits.js";
import { type Context, looseScope, runCommand } from "../driver/context.js";
import { refuseUnfitCheckout } from "../driver/preflight.js";
import type { Intent, Settings } from "../engine/spec.js";
import { describeProblems } from "../gates/acceptance/alive.js";
import { appCommand, appReport } from "../gates/acceptance/app-use.js";
import { newFindings } from "../gates/check-findings.js";
import { lastLines } from "../gates/last-lines.js";
import { presentBase } from "../history/waiting.js";
import { filesAt, loadPlanFor, refuseUnreadable } from "../plan/load.js";
import { planTasks } from "../plan/tasks.js";
import type { Runner } from "../runner.js";
import { checkCrew } from "./foundation.js";
import { loadStartingPoint } from "./previous-run.js";

const ALL_STORIES: Intent = { epics: [], stories: [], inOrder: false };

export interface Preflight {
  commit: string;
  /** No test passes yet, so a run's first task would set them up. */
  greenfield: boolean;
  failingTests: string[];
  /** Each with its first finding. */
  failingChecks: string[];
  /** Given if the project has an app: what is wrong with it, and the end of what it printed. */
  app?: { problems: string[]; log: string[] } | undefined;
}

/**
 * Throws what a run of the unfinished stories would be refused with. It starts no agent, and calls `onNeedsAgent` where a
 * run would have one work out the commands.
 */
export async function preflightRun(
  runner: Runner,
  settings: Settings,
  onNeedsAgent: (why: string) => void,
): Promise<Preflight> {
  const [base] = await Promise.all([presentBase(runner.repo, undefined), refuseOldGit(runner.repo.git)]);
  return withBase(runner, base, async (context) => {
    const { origin, waiting, previous } = await loadStartingPoint(context, base);
    await refuseUnfitCheckout(context.repo, settings, origin);
    const commit = waiting?.tip ?? origin;
    const stored = await loadPlanFor(await filesAt(context.repo, commit), { settings });
    refuseUnreadable(stored);
    const tasks = planTasks({ intent: ALL_STORIES, settings, greenfield: false }, stored, context.playbook);
    await checkCommits(context, tasks, ALL_STORIES);

    const scope = looseScope(context, settings);
    const start = { commit, stored, isStream: false, isFix: false, previous, withoutAgent: onNeedsAgent };
    const baseline = await establishBaseline(context, scope, settings, start);
    // Last, so that a machine with no agent yet still hears about its tests.
    await checkCrew(context, tasks, settings);
    const { greenfield, settings: settled } = baseline;
    return {
      commit,
      greenfield,
      failingTests: settled.failingTests ?? [],
      failingChecks: await findFailingChecks(context, settled, commit),
      app: await tryApp(context, settled, commit),
    };
  });
}

async function findFailingChecks(context: Context, settings: Settings, commit: string): Promise<string[]> {
  const failing = [];
  for (const [name, command] of Object.entries(settings.checks ?? {})) {
    context.onNotice?.(`Running the ${name} check.`);
    const request = { label: `The ${name} check`, commit, setup: settings.setup, command };
    const result = await runCommand(context, looseScope(context, settings), request);
    if (!result.failure) continue;
    const [finding = result.failure] = newFindings({ ...result, output: "" }, result, []);
    failing.push(`${name}: ${plainLine(finding, 200)}`);
  }
  return failing;
}

async function tryApp(context: Context, settings: Settings, commit: string): Promise<Preflight["app"]> {
  const app = settings.app ?? (await detectAt(context, commit)).app;
  if (!app) return undefined;
  context.onNotice?.("Checking that the app starts, and shows its pages.");
  const scope = looseScope(context, settings);
  const request = { label: "The app", commit, setup: settings.setup, ...appCommand({ app, purpose: "visit" }) };
  const report = appReport(await runCommand(context, scope, request));
  return { problems: describeProblems(report), log: lastLines(report.log, 12) };
}

// Runs a project's commands on the commit that a run starts from, a suite at a time.
import { failedTests, outcomesOf, passedTests } from "@bmad/proof";
import { nameOf, type Step, suitesOf, testScript } from "@bmad/scanner";
import type { Settings } from "../../engine/spec.js";
import type { CommandResult } from "../../executor/jobs.js";
import { type Context, type JobScope, runCommand } from "../context.js";

const BROWSER_FAILURES = 5;
const NONSENSE = ")]} this file was broken on purpose {[(\n";

/** How a project is set up and tested. */
export type Recipe = Pick<Settings, "setup" | "prepare" | "test" | "testFiles" | "env">;

export interface SuiteResult extends Step {
  result: CommandResult;
  /** By id. Both are empty without a report. */
  passed: string[];
  failed: string[];
}

export interface Trial {
  recipe: Recipe;
  /** Of the set-up or of `prepare`. If given, no suite was run. */
  setupFailure?: CommandResult | undefined;
  suites: SuiteResult[];
}

export async function tryRecipe(context: Context, scope: JobScope, commit: string, recipe: Recipe): Promise<Trial> {
  const { setup, test } = recipe;
  const run = (command: string): Promise<CommandResult> =>
    runCommand(context, scopeFor(scope, recipe), { label: "The tests", commit, setup, command });
  if (test === undefined) {
    const result = (setup ?? recipe.prepare) === undefined ? undefined : await run("true");
    return { recipe, suites: [], setupFailure: result?.failure ? result : undefined };
  }
  const steps = suitesOf(test);
  const suites: SuiteResult[] = [];
  for (const step of steps ?? [{ folder: ".", command: test }]) {
    const command = steps ? testScript([step]) : test;
    let result = isBrowserSuite(step) ? await probe(run, step, command) : await run(command);
    // A failure that names no test cannot be set aside, so it gets one chance to turn out flaky.
    const isUnexplained = result.failure && !isEarly(result) && !result.timedOut && result.reports.length === 0;
    if (isUnexplained && !scope.watch.signal.aborted) result = await run(command);
    if (isEarly(result)) return { recipe, suites: [], setupFailure: result };
    const suite = { ...step, result, passed: passedTests(result), failed: failedTests(result) };
    suites.push(suite);
    if (steps) context.onNotice?.(describeSuite(suite));
  }
  return { recipe, suites };
}

/** With no browser or no app, every test fails, slowly and with retries. So the suite is given up if its first few do. */
async function probe(
  run: (command: string) => Promise<CommandResult>,
  step: Step,
  whole: string,
): Promise<CommandResult> {
  const flags = `$& --retries=0 --max-failures=${BROWSER_FAILURES}`;
  const result = await run(testScript([{ ...step, command: step.command.replace(/--reporter=\S+/, flags) }]));
  return result.failure !== undefined && passedTests(result).length > 0 ? run(whole) : result;
}

function isEarly({ inSetup, inPrepare }: CommandResult): boolean {
  return inSetup === true || inPrepare === true;
}

export function scopeFor(scope: JobScope, { prepare, env }: Recipe): JobScope {
  return { ...scope, job: { ...scope.job, prepare, env } };
}

/** Whether the commands run the project's tests, and do not merely exit with 0. A report that names tests shows it. */
export async function noticesBrokenTests(
  context: Context,
  scope: JobScope,
  commit: string,
  { recipe, suites }: Trial,
  testFiles: readonly string[],
): Promise<boolean> {
  const overlay = { files: testFiles.map((path) => ({ path, text: NONSENSE })) };
  for (const suite of suites.filter((each) => works(each) && each.passed.length === 0)) {
    const request = { label: "The tests", commit, setup: recipe.setup, command: testScript([suite]), overlay };
    if ((await runCommand(context, scopeFor(scope, recipe), request)).failure === undefined) return false;
  }
  return true;
}

function describeSuite(suite: SuiteResult): string {
  const { result, passed, failed } = suite;
  const skipped = [...outcomesOf(result).byId.values()].filter(({ status }) => status === "skipped").length;
  const counts = `${passed.length} passed${result.failure ? `, ${failed.length} failed` : ""}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  return `  ${nameOf(suite)}: ${passed.length > 0 ? counts : result.failure ? "nothing passed" : "passed"}`;
}

/** Whether some test of the suite is known to have passed. */
export function works({ result, passed }: SuiteResult): boolean {
  return !result.timedOut && (passed.length > 0 || (result.failure === undefined && result.reports.length === 0));
}

export function isBrowserSuite({ command }: Step): boolean {
  return command.includes("PLAYWRIGHT_JUNIT");
}

/** Of two trials, the better has the higher score. */
export function scoreOf({ setupFailure, suites }: Trial): number {
  if (setupFailure) return -1;
  return suites.filter(works).reduce((sum, { passed }) => sum + Math.max(1, passed.length), 0);
}

/** The results of all the suites, as the whole test command would have given them. */
export function wholeResult({ suites }: Trial): CommandResult | undefined {
  const results = suites.map(({ result }) => result);
  const main = results.find(({ failure }) => failure) ?? results[0];
  const ms = results.reduce((sum, result) => sum + result.ms, 0);
  return main && { ...main, ms, reports: results.flatMap(({ reports }) => reports) };
}

// Finds the commands that work: those that are set or detected, then those that an agent works out.
import { isInside, listSome, plainLine } from "@bmad/core";
import {
  type DetectedSettings,
  leniently,
  nameOf,
  type Step,
  suitesOf,
  testFilesScript,
  testScript,
  withoutReport,
  withReports,
} from "@bmad/scanner";
import { type Settings, withDetected } from "../../engine/spec.js";
import { lastLines } from "../../gates/last-lines.js";
import { filesAt } from "../../plan/load.js";
import { shortHash } from "../../repo.js";
import type { Context, JobScope } from "../context.js";
import { foldersOf, stepsOf, withNewParts } from "./additions.js";
import { withExamples } from "./examples.js";
import type { Memory } from "./memory.js";
import { remedyFor } from "./remedies.js";
import { askForCommands } from "./setup-agent.js";
import { isBrowserSuite, noticesBrokenTests, type Recipe, scoreOf, type Trial, tryRecipe, works } from "./trial.js";

export interface Search {
  context: Context;
  scope: JobScope;
  given: Settings;
  detected: DetectedSettings;
  commit: string;
  /** The project's own. */
  testFiles: readonly string[];
  memory: Memory;
  /** Hears that an agent would be asked, in place of asking one. */
  withoutAgent?: ((why: string) => void) | undefined;
}

/** Whether the test command came from us, at `init` or just now. One that the user wrote is never replaced. */
export function isDetected({ test }: Settings, detected: Recipe): boolean {
  return (
    test === undefined ||
    test === detected.test ||
    stepsOf(test).some(({ command }) => withoutReport(command) !== command)
  );
}

export async function findBestTrial(search: Search): Promise<Trial> {
  const { context, given, detected, memory } = search;
  const first = { ...firstRecipe(search), prepare: given.prepare, env: given.env };
  const asked = shortHash(JSON.stringify([first, detected.setup, detected.test]));
  const earlier = memory.agent?.asked === asked ? memory.agent : undefined;
  if (earlier?.recipe) {
    context.onNotice?.(
      "Using the commands that an agent worked out for an earlier run. `bmad-swarm init --keep-commands` writes them to swarm.yaml.",
    );
  }
  let best = await attempt(search, earlier?.recipe ?? first);

  const lenient =
    best.setupFailure?.inSetup && isDetected(given, detected) && leniently(best.recipe.setup, best.setupFailure.output);
  if (lenient) {
    context.onNotice?.("A lockfile does not fit its manifest, so this run installs without holding to it.");
    best = await attempt(search, { ...best.recipe, setup: lenient });
  }
  const supplied = withExamples(best, given.examples);
  if (supplied) {
    context.onNotice?.("A failure names a variable of .env.example, so that file's values are tried.");
    best = better(best, await attempt(search, supplied));
  }
  if (best.setupFailure?.inPrepare && given.prepare === detected.prepare) best = await withoutPrepare(search, best);
  const helped = await withHelp(search, best);
  // With as many tests passing, it is still better for naming those that fail.
  if (helped) best = betterOrSame(best, await attempt(search, helped));
  const why = shortfallOf(best, search.testFiles);
  if (why && isDetected(given, detected) && !search.scope.watch.signal.aborted) {
    // An agent that could not better these commands is asked again only if the run cannot start with them.
    const isWorthAsking = !earlier || best.setupFailure !== undefined || (earlier.recipe && scoreOf(best) === 0);
    if (isWorthAsking && search.withoutAgent) search.withoutAgent(why);
    else if (isWorthAsking) best = await withAgent(search, best, asked, why);
  }
  return withoutIdleBrowserSuites(context, best);
}

function firstRecipe({ context, given, detected }: Search): Recipe {
  const { setup, test, testFiles } = given;
  if (test === undefined) return given.requireTests ? withDetected(given, detected) : { setup };
  if (!isDetected(given, detected)) return { setup, test, testFiles };
  const own = stepsOf(test).map(({ folder }) => folder);
  const added = stepsOf(detected.test).filter(({ folder }) => !own.includes(folder));
  // A folder without tests may have been left out of the set-up because it cannot be installed.
  const settled = foldersOf(detected).setup.filter((folder) => !added.some((suite) => suite.folder === folder));
  const recipe = withNewParts({ setup, test, testFiles }, detected, { setup: setup ? settled : [], test: [] });
  if (added.length > 0) {
    context.onNotice?.(
      `run.test in swarm.yaml lacks ${added.map(nameOf).join(" and ")}, which will run too. To leave a folder out, give it the command \`true\` there.`,
    );
  }
  return recipe;
}

function attempt({ context, scope, commit }: Search, recipe: Recipe): Promise<Trial> {
  const { setup, test } = recipe;
  if (test !== undefined) {
    const first = setup === undefined ? "" : ` A fresh checkout gets \`${setup}\` first.`;
    context.onNotice?.(`Checking that \`${withoutReport(test)}\` passes before anything is changed.${first}`);
  } else if (setup !== undefined) context.onNotice?.(`Checking that \`${setup}\` readies a fresh checkout.`);
  return tryRecipe(context, scope, commit, recipe);
}

function better(first: Trial, second: Trial): Trial {
  return scoreOf(second) > scoreOf(first) ? second : first;
}

function betterOrSame(first: Trial, second: Trial): Trial {
  return scoreOf(second) > 0 ? better(second, first) : first;
}

/** The tests may do without the migrations that we detected: many make their own tables, or use none. */
async function withoutPrepare(search: Search, failed: Trial): Promise<Trial> {
  const { failure, output = "" } = failed.setupFailure ?? {};
  const end = lastLines(output, 5).join("\n  ");
  search.context.onNotice?.(
    `${failure} Jobs will start with an empty database, unless you correct run.prepare.\n  ${end}`,
  );
  return attempt(search, { ...failed.recipe, prepare: undefined });
}

/** A command that fails and names no test may lack only a set-up, or a report to name them in. */
async function withHelp(
  { context, given, detected, commit }: Search,
  { recipe, suites }: Trial,
): Promise<Recipe | undefined> {
  const { test } = recipe;
  const [suite] = suites;
  const isUnnamed = suites.some(({ result, failed }) => result.failure !== undefined && failed.length === 0);
  if (test === undefined || !suite || !isUnnamed) return undefined;
  // Its tests pass and it fails all the same, say on coverage. A script reports that as a failed test.
  if (!suitesOf(test) && suite.passed.length > 0) return { ...recipe, test: testScript([suite]) };
  const { fs, root } = await filesAt(context.repo, commit);
  const reporting = await withReports(fs, root, suites);
  const setup =
    recipe.setup ?? (given.copy.some((path) => /node_modules|venv/.test(path)) ? undefined : detected.setup);
  const helped = { ...recipe, setup, test: reporting.test, testFiles: recipe.testFiles ?? reporting.testFiles };
  return helped.test === test && setup === recipe.setup ? undefined : helped;
}

/** The set-up fails, or there are tests of which none is seen to pass. Browser tests need more than a command can give. */
function shortfallOf({ setupFailure, suites }: Trial, testFiles: readonly string[]): string | undefined {
  if (setupFailure) return "The set-up fails";
  const isIn = (path: string, { folder }: Step): boolean => folder === "." || isInside(path, folder);
  const working = suites.filter((suite) => works(suite) || (isBrowserSuite(suite) && suites.some(works)));
  // A file belongs to the suites of the nearest folder.
  const isRun = (path: string): boolean => {
    const depths = suites.filter((suite) => isIn(path, suite)).map(({ folder }) => folder.length);
    return working.some((suite) => isIn(path, suite) && suite.folder.length === Math.max(...depths));
  };
  const idle = testFiles.filter((path) => !isRun(path));
  return idle.length > 0 ? `Some tests do not run (${listSome(idle, 3)})` : undefined;
}

async function withAgent(search: Search, best: Trial, asked: string, why: string): Promise<Trial> {
  const { context, scope, given, commit, memory, testFiles } = search;
  const { onNotice } = context;
  onNotice?.(`${why}, so an agent is working out the commands.`);
  const proposal = await askForCommands(context, scope, given, search, best);
  if (typeof proposal === "string") {
    onNotice?.(`The agent gave no commands. ${plainLine(proposal, 500)}`);
    return best;
  }
  const trial = await attempt(search, { ...proposal.recipe, env: best.recipe.env });
  const { setup, prepare, test } = trial.recipe;
  const isBetter =
    better(best, trial) === trial && (await noticesBrokenTests(context, scope, commit, trial, testFiles));
  const leftOut = foldersOf(search.detected).test.filter(
    (each) => !stepsOf(test).some(({ folder }) => folder === each),
  );
  memory.agent = isBetter ? { asked, recipe: trial.recipe, leftOut } : { asked };
  if (proposal.note) onNotice?.(`The agent says: ${proposal.note}`);
  if (!isBetter) {
    const { failure, output = "" } = trial.setupFailure ?? {};
    const end = failure ? `\n  ${[failure, ...lastLines(output, 8)].join("\n  ")}` : "";
    onNotice?.(`Its commands did no better, and are not used.${end}`);
    return best;
  }
  const lines = [
    setup && `setup: ${setup}`,
    prepare && `prepare: ${prepare}`,
    test && `test: ${withoutReport(test)}`,
  ].filter(Boolean);
  onNotice?.(
    `These work, and this run uses them. \`bmad-swarm init --keep-commands\` writes them to swarm.yaml.\n  ${lines.join("\n  ")}`,
  );
  return trial;
}

/** Where no browser test can pass, running them all for each story would only cost minutes. */
function withoutIdleBrowserSuites({ onNotice }: Context, trial: Trial): Trial {
  const idle = trial.suites.filter((suite) => isBrowserSuite(suite) && !works(suite));
  if (idle.length === 0 || !trial.suites.some(works)) return trial;
  for (const suite of idle) {
    onNotice?.(`No test of ${nameOf(suite)} passes here, so this run leaves it out. ${remedyFor(suite.result)}`);
  }
  const isKept = (step: Step): boolean => !(isBrowserSuite(step) && idle.some(({ folder }) => folder === step.folder));
  const suites = trial.suites.filter(isKept);
  const files = suitesOf(trial.recipe.testFiles ?? "")?.filter(isKept);
  const testFiles = files ? testFilesScript(files) : trial.recipe.testFiles;
  return { recipe: { ...trial.recipe, test: testScript(suites), testFiles }, suites };
}

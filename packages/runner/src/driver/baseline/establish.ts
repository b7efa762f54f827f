// What a project is like before a run changes it: its commands, and which of its tests pass.
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { splitPaths } from "@bmad/git";
import { fenced } from "@bmad/planner";
import { type DetectedSettings, detectCommands, isOwnTest } from "@bmad/scanner";
import type { BaselineFacts, Settings } from "../../engine/spec.js";
import type { EngineState } from "../../engine/state.js";
import type { CommandResult } from "../../executor/jobs.js";
import { isWithin } from "../../gates/protection.js";
import { filesIn } from "../../plan/load.js";
import { type Repo, shortHash } from "../../repo.js";
import type { Context, JobScope } from "../context.js";
import { refuseForeignCode } from "../foreign-code.js";
import { detectAt, foldersOf, withNewParts } from "./additions.js";
import { loadMemory, type Memory, saveMemory } from "./memory.js";
import { findBestTrial, isDetected } from "./recipes.js";
import { presetsOf, settleServices } from "./services.js";
import { scopeFor, wholeResult, works } from "./trial.js";
import { settleVariables } from "./variables.js";

/** What a project has before it has code. */
const NOT_CODE =
  /(^|\/)\.|\.(md|txt|pdf|png|jpe?g|svg)$|^(swarm\.(yaml|lock)|project\.yaml|licen[cs]e[^/]*|opencode\.jsonc?|(_?bmad|_bmad-output|overrides|docs)\/.*)$/i;
/** What the result of a preflight depends on, besides the commit. */
const DECIDING_SETTINGS = [
  "setup",
  "test",
  "testFiles",
  "checks",
  "skipsBuild",
  "copy",
  "services",
  "detectsServices",
  "prepare",
  "requireTests",
  "sandboxed",
] as const;
const OUTPUT_CHARACTERS = 1500;
const SHOWN_TESTS = 20;
const NO_TESTS =
  "The project has code, but no tests that run. Set them up, so that they run by the stack's usual command, such as `npm test`.";
const MEND = "Have the first task make them pass";

export interface Baseline {
  /** With what was detected, and what the tests were seen to do. */
  settings: Settings;
  /** No test passes yet, so the first task sets them up. */
  greenfield: boolean;
}

export interface Start {
  commit: string;
  stored: StoredPlan;
  isStream: boolean;
  /** The user asked for a fix, which may well be of the tests. */
  isFix: boolean;
  previous: EngineState | undefined;
  /** For `doctor`: run everything anew, and call this where a run would ask an agent. */
  withoutAgent?: (() => void) | undefined;
}

/** Settles the commands by running them, before any agent is paid to keep them passing. */
export async function establishBaseline(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: Start,
): Promise<Baseline> {
  const memory = await loadMemory(context.repo);
  const before = JSON.stringify(memory);
  try {
    return await establish(context, scope, given, start, memory);
  } finally {
    // An agent's answer is paid for, so it is kept even if the run is then refused.
    if (JSON.stringify(memory) !== before) await saveMemory(context.repo, memory);
  }
}

async function establish(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: Start,
  memory: Memory,
): Promise<Baseline> {
  const { commit, withoutAgent } = start;
  const detected = await detectAt(context, commit);
  // What doctor says is still news to the run that follows.
  const told = withoutAgent ? { ...memory, failingTests: [], variables: { ...memory.variables, told: [] } } : memory;
  const provisions = await settleServices(context, given, detected, start.stored.plan);
  const { copy, missing } = await settleVariables(
    context,
    scope,
    { ...given, ...provisions },
    detected.variables,
    told,
  );
  const folders = foldersOf(detected);
  const facts: BaselineFacts = {
    configured: fingerprintOf(given),
    folders: isDetected(given, detected) ? folders : { setup: folders.setup },
    presets: presetsOf(detected),
    hasMigrations: detected.prepare !== undefined,
    missingVariables: missing,
  };
  if (given.test === undefined && !given.requireTests) {
    return { settings: { ...given, ...provisions, copy, baseline: facts }, greenfield: false };
  }
  const settings: Settings = { ...given, ...provisions, copy, checks: withBuild(given, detected) };

  const key = [commit, facts.configured, ...copy, ...Object.keys(provisions.services ?? {})].join(" ");
  const known = withoutAgent ? undefined : checkedBefore(memory, key, facts, detected, start);
  memory.checked = memory.checked.filter((each) => each.key !== key);
  let isSettled = true;
  const onAgent = (): void => {
    isSettled = false;
    withoutAgent?.();
  };
  const jobs = { ...scope, job: { ...scope.job, ...provisions, copy } };
  const { trouble, ...baseline } = known
    ? { settings: { ...settings, prepare: undefined, ...known }, greenfield: false, trouble: undefined }
    : await check(context, jobs, settings, { ...start, withoutAgent: withoutAgent && onAgent }, detected, memory);
  if (isSettled && !baseline.greenfield) memory.checked.push({ key, settled: testedIn(baseline.settings) });
  tellOfFailingTests(context, baseline.settings, told);
  return { ...baseline, settings: { ...baseline.settings, baseline: { ...facts, trouble } } };
}

function fingerprintOf(settings: Settings): string {
  return shortHash(JSON.stringify(DECIDING_SETTINGS.map((key) => settings[key])));
}

/** The user's present settings, for a run that goes on. What it worked out stands, unless they have changed the commands. */
export function withBaseline(present: Settings, before: Settings): Settings {
  const { setup, test, testFiles, checks, copy, services, failingTests, baseline } = before;
  const settings = { ...present, failingTests, baseline };
  if (baseline?.configured === fingerprintOf(present)) {
    return { ...settings, ...testedIn(before), checks, copy, services };
  }
  if (present.test !== undefined) return settings;
  return { ...settings, setup: present.setup ?? setup, test, testFiles: present.testFiles ?? testFiles };
}

/** The last run tested its own tip. One that failed may have done so on a broken machine, so then nothing is trusted. */
function checkedBefore(
  memory: Memory,
  key: string,
  { configured }: BaselineFacts,
  detected: DetectedSettings,
  { commit, previous }: Start,
): Partial<Settings> | undefined {
  if (previous?.end?.status === "failed") return undefined;
  const { settled } = memory.checked.find((each) => each.key === key) ?? {};
  if (settled || previous?.tip !== commit || previous.spec.greenfield) return settled;
  const { settings } = previous.spec;
  if (settings.baseline?.configured !== configured) return undefined;
  return {
    ...withNewParts(testedIn(settings), detected, settings.baseline.folders),
    failingTests: settings.failingTests,
  };
}

function testedIn({ setup, prepare, test, testFiles, failingTests }: Settings): Partial<Settings> {
  return { setup, prepare, test, testFiles, failingTests };
}

async function check(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: Start,
  detected: DetectedSettings,
  memory: Memory,
): Promise<Baseline & Pick<BaselineFacts, "trouble">> {
  const { commit, withoutAgent } = start;
  const code = await codeAt(context.repo, commit, start.stored);
  const testFiles = code.filter(isOwnTest);
  const trial = await findBestTrial({ context, scope, given, detected, commit, testFiles, memory, withoutAgent });
  const { setup, prepare, test: command } = trial.recipe;
  const result = wholeResult(trial);
  const request = command === undefined ? undefined : { label: "The tests", commit, setup, command };
  if (request && result && result.failure === undefined) {
    context.passes.add(request, result);
    if (mayRunOtherCode(given, detected, testFiles)) {
      await refuseForeignCode(context, scopeFor(scope, trial.recipe), request, code);
    }
  }
  if (scope.watch.signal.aborted) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }

  const failed = trial.suites.flatMap((suite) => suite.failed);
  const settings = { ...given, ...trial.recipe, failingTests: failed.length > 0 ? failed : undefined };
  if (result && result.failure === undefined) return { settings, greenfield: false };
  if (code.length === 0) {
    if (!start.isStream) await refuseUncommittedProject(context.repo);
    return { settings: given, greenfield: true };
  }
  if (trial.setupFailure) throw setupFailed(commit, trial.setupFailure);
  const isNamed = trial.suites.every(
    ({ result, failed }) => !result.failure || (failed.length > 0 && !result.timedOut),
  );
  if (isNamed && trial.suites.some(works)) return { settings, greenfield: false };
  if (!result || (testFiles.length === 0 && isDetected(given, detected))) {
    context.onNotice?.("The project has no tests that run, so the first task sets them up.");
    return { settings: { ...given, setup, prepare }, greenfield: true, trouble: NO_TESTS };
  }
  await offerToMend(context, scope, given, start, result);
  const trouble = `The project's tests fail before your change, and you are to make them pass too. ${result.failure}\n\n${fenced(endOf(result))}`;
  return { settings: { ...given, ...trial.recipe }, greenfield: true, trouble };
}

/** Finding out costs a second run of the suite. Node finds a package's code by its path, unless it is led elsewhere. */
function mayRunOtherCode(given: Settings, detected: DetectedSettings, testFiles: readonly string[]): boolean {
  const isNode = testFiles.length > 0 && testFiles.every((path) => /\.[cm]?[jt]sx?$/.test(path));
  return !isNode || !isDetected(given, detected) || given.copy.some((path) => path.includes("node_modules"));
}

/** The project's build is a check, unless the settings have one of that name. */
function withBuild({ checks, skipsBuild }: Settings, detected: DetectedSettings): Settings["checks"] {
  const isBuild = (name: string): boolean => /^build(-|$)/.test(name);
  const builds = Object.entries(detected.checks).filter(([name]) => isBuild(name));
  if (builds.length === 0 || skipsBuild || Object.keys(checks ?? {}).some(isBuild)) return checks;
  return { ...checks, ...Object.fromEntries(builds) };
}

function tellOfFailingTests({ onNotice }: Context, { failingTests = [] }: Settings, told: Memory): void {
  const news = failingTests.filter((id) => !told.failingTests.includes(id));
  told.failingTests = failingTests;
  if (news.length === 0) return;
  const more = news.length > SHOWN_TESTS ? [`and ${news.length - SHOWN_TESTS} more`] : [];
  onNotice?.(
    ["These tests fail already, and no story is charged for them:", ...news.slice(0, SHOWN_TESTS), ...more].join(
      "\n  ",
    ),
  );
}

function endOf({ output }: CommandResult): string {
  return output.trimEnd().slice(-OUTPUT_CHARACTERS);
}

function setupFailed(commit: string, result: CommandResult): BmadError {
  return new BmadError(
    "baseline-failed",
    `Commit ${commit.slice(0, 7)} cannot be set up. ${result.failure}\n${endOf(result)}`,
    {
      hint: "Correct `run.setup`, `run.services` or `run.prepare` in swarm.yaml. If it needs a file that git ignores, list that under `run.copy`.",
    },
  );
}

/** Where no test is known to pass, the machine may be at fault, and so no agent is paid to mend them unasked. */
async function offerToMend(
  { ask, onNotice }: Context,
  { watch }: JobScope,
  { autonomy }: Settings,
  { commit, isFix }: Start,
  result: CommandResult,
): Promise<void> {
  if (isFix) return onNotice?.(`${result.failure} The fix will have to make them pass.`);
  const message = `Commit ${commit.slice(0, 7)} fails before any change. ${result.failure}\n${endOf(result)}`;
  const decision = { id: "tests", kind: "blocker" as const, question: message, options: [MEND] };
  const answer = autonomy === "auto" ? undefined : await ask?.(decision, watch.signal);
  if (answer) return;
  throw new BmadError("baseline-failed", message, {
    hint: 'To have that mended first, use `bmad-swarm run --entry bug "make the tests pass"`. If they fail only in a fresh checkout, set `run.setup`, `run.copy` or `run.services` in swarm.yaml.',
  });
}

async function codeAt({ git, root }: Repo, commit: string, { files, layout }: StoredPlan): Promise<string[]> {
  const paths = splitPaths(await git.at(root).run(["ls-tree", "-r", "-z", "--name-only", commit]));
  const artifacts = new Set(files);
  return paths.filter((path) => !NOT_CODE.test(path) && !artifacts.has(path) && !isWithin(path, layout.approvals));
}

/** The last commit has no code, so a run would found a second project beside the one in the checkout. */
async function refuseUncommittedProject({ root }: Repo): Promise<void> {
  const { setup, test } = await detectCommands(filesIn(root).fs, root);
  if (setup === undefined && test === undefined) return;
  throw new BmadError("uncommitted-code", "The project's code is not committed.", {
    hint: "Commit it, since a run builds from the last commit.",
  });
}

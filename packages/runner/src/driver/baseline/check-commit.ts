// Runs the project's commands on the commit that a run starts from, and decides how the run can begin.
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { splitPaths } from "@bmad/git";
import { fenced } from "@bmad/planner";
import { type DetectedSettings, detectCommands, isOwnTest, nameOf } from "@bmad/scanner";
import type { BaselineFacts, Settings } from "../../engine/spec.js";
import type { EngineState } from "../../engine/state.js";
import type { CommandResult } from "../../executor/jobs.js";
import { isWithin } from "../../gates/protection.js";
import { filesIn } from "../../plan/load.js";
import type { Repo } from "../../repo.js";
import type { Context, JobScope } from "../context.js";
import { refuseForeignCode } from "../foreign-code.js";
import type { Memory } from "./memory.js";
import { findBestTrial, isDetected } from "./recipes.js";
import { remedyFor } from "./remedies.js";
import { scopeFor, wholeResult, works } from "./trial.js";

/** What a project has before it has code. */
const NOT_CODE =
  /(^|\/)\.|\.(md|txt|pdf|png|jpe?g|svg)$|^(swarm\.(yaml|lock)|project\.yaml|licen[cs]e[^/]*|opencode\.jsonc?|(_?bmad|_bmad-output|overrides|docs)\/.*)$/i;
const OUTPUT_CHARACTERS = 1500;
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
  withoutAgent?: ((why: string) => void) | undefined;
}

export async function checkCommit(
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
  const { setup, prepare, env, test: command } = trial.recipe;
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
  if (isNamed && trial.suites.some(works)) {
    for (const suite of trial.suites.filter((each) => !works(each))) {
      context.onNotice?.(
        `No test of ${nameOf(suite)} passes here, so it can prove no story. ${remedyFor(suite.result)}`,
      );
    }
    return { settings, greenfield: false };
  }
  if (!result || (testFiles.length === 0 && isDetected(given, detected))) {
    context.onNotice?.("The project has no tests that run, so the first task sets them up.");
    return { settings: { ...given, setup, prepare, env }, greenfield: true, trouble: NO_TESTS };
  }
  await offerToMend(context, scope, given, start, trial.suites.find((each) => each.result.failure)?.result ?? result);
  const trouble = `The project's tests fail before your change, and you are to make them pass too. ${result.failure}\n\n${fenced(endOf(result))}`;
  return { settings: { ...given, ...trial.recipe }, greenfield: true, trouble };
}

/** Finding out costs a second run of the suite. Node finds a package's code by its path, unless it is led elsewhere. */
function mayRunOtherCode(given: Settings, detected: DetectedSettings, testFiles: readonly string[]): boolean {
  const isNode = testFiles.length > 0 && testFiles.every((path) => /\.[cm]?[jt]sx?$/.test(path));
  return !isNode || !isDetected(given, detected) || given.copy.some((path) => path.includes("node_modules"));
}

/** With its first error too, since npm follows that with pages of usage. */
function endOf({ output }: CommandResult): string {
  const text = output.trimEnd();
  const earlier = text.slice(0, -OUTPUT_CHARACTERS);
  const end = text.slice(-OUTPUT_CHARACTERS);
  const from = earlier.search(/^(npm )?err(or)?\b/im);
  return from === -1 ? end : `${earlier.slice(from, from + OUTPUT_CHARACTERS / 2)}\n…\n${end}`;
}

function setupFailed(commit: string, result: CommandResult): BmadError {
  const message = `Commit ${commit.slice(0, 7)} cannot be set up. ${result.failure}\n${endOf(result)}`;
  const usual =
    "Correct `run.setup`, `run.services` or `run.prepare` in swarm.yaml. If it needs a file that git ignores, list that under `run.copy`.";
  return new BmadError("baseline-failed", message, { hint: remedyFor(result, usual) });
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
    hint: `${remedyFor(result)} To have the tests mended first, use \`bmad-swarm run --entry bug "make the tests pass"\`.`,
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

import { listSome, paragraphs } from "@bmad/core";
import { fenced } from "@bmad/planner";
import { addsTest, failedTests, suiteRun } from "@bmad/proof";
import { withoutReport } from "@bmad/scanner";
import type { CommandFailure } from "../engine/events.js";
import { kindOf } from "../engine/kinds.js";
import type { CommandResult } from "./command.js";
import { type Gate, PASSED, type PendingJobs, type Results, type TaskChange } from "./gate.js";

const MAX_NAMED = 50;
const CONTENTION =
  /EADDRINUSE|(address|port( \d+)?) (is )?already (in use|allocated)|database is locked|could not (acquire|obtain|get) (the )?lock/i;

/**
 * The whole suite passes on the whole commit, but for the tests that failed before the run and still fail without the
 * work. Its result is `results.commands.tests`, for the gates that follow.
 */
export const tests: Gate = {
  name: "tests",
  steps: ["test", "merge"],
  judge(change, results) {
    const { task, commands, commit, settings } = change;
    const { setup, test: command } = commands;
    if (command === undefined) {
      if (!settings.requireTests || kindOf(task).edits !== "code") return PASSED;
      const detail = "Add the stack's usual one, such as a `test` script in package.json.";
      return {
        passed: false,
        code: "no-test-command",
        reason: "It set up no test command.",
        detail,
        hint: "Set `run.test` in swarm.yaml.",
      };
    }
    const result = results.commands.tests;
    if (!result) return { needs: [{ type: "command", key: "tests", label: "The tests", commit, setup, command }] };

    const failed = failedTests(result);
    const old = failed.filter((id) => settings.failingTests?.includes(id));
    // A test that an earlier story has mended must stay mended.
    const onBase = old.length > 0 ? suiteOnBase(change, results) : undefined;
    if (onBase && "needs" in onBase) return onBase;
    const failsOnBase = new Set(onBase ? failedTests(onBase) : []);
    const broken = failed.filter((id) => !(old.includes(id) && failsOnBase.has(id)));
    const isExplained =
      result.failure === undefined || (failed.length > 0 && result.exitCode !== null && !result.timedOut);
    const passed = broken.length === 0 && isExplained;
    const facts = { tests: { command: withoutReport(command), passed }, commands: passed ? commands : {} };
    if (passed) return { passed, facts };

    const named = `These tests fail: ${listSome(broken)}.`;
    const reason = result.failure ?? `The test command exits with 0, but its report has failures. ${named}`;
    const others = failsOnBase.size > 0 && broken.length > 0 && `${named} The other failures were there before.`;
    return {
      passed,
      code: "tests-failed",
      reason: `${reason}${ignoredFilesNote(change)}`,
      detail: paragraphs(others, fenced(result.output)),
      hint: "Make them pass.",
      failure: failureOf("tests", result, broken.slice(0, MAX_NAMED), broken.some(addsTest(change.patch))),
      facts,
    };
  },
};

/** The suite without the work. An earlier run of it will do. */
export function suiteOnBase({ base, commands }: TaskChange, results: Results): CommandResult | PendingJobs {
  const { key } = suiteRun(base);
  const { setup, test: command = "" } = commands;
  const job = { type: "command", key, label: "The tests", commit: base, setup, command, reuse: true } as const;
  return results.commands[key] ?? { needs: [job] };
}

/** What the policy for reruns goes by. */
export function failureOf(gate: string, result: CommandResult, failed: string[], own: boolean): CommandFailure {
  const missingTool = result.exitCode === 126 || result.exitCode === 127;
  return { gate, tests: failed, own, contended: CONTENTION.test(result.output), missingTool, ms: result.ms };
}

function ignoredFilesNote({ files }: TaskChange): string {
  return files.some(({ path }) => /(^|\/)\.gitignore$/.test(path))
    ? " A file that git ignores is there while the work is written, but not once merged."
    : "";
}

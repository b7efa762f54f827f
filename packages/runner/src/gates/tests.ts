import { fenced } from "@bmad/planner";
import { addsTest, failedTests } from "@bmad/proof";
import { withoutReport } from "@bmad/scanner";
import type { CommandTrouble } from "../engine/events.js";
import { kindOf } from "../engine/kinds.js";
import type { CommandResult } from "./command.js";
import { type Change, type Gate, PASSED } from "./gate.js";

const MAX_NAMED = 50;
const CONTENTION =
  /EADDRINUSE|(address|port( \d+)?) (is )?already (in use|allocated)|database is locked|could not (acquire|obtain|get) (the )?lock/i;

/** The whole suite passes on the whole commit. Its result is `results.commands.tests`, for the gates that follow. */
export const tests: Gate = {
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
    if (result.failure === undefined) {
      return { passed: true, facts: { tests: { command: withoutReport(command), passed: true }, commands } };
    }
    return {
      passed: false,
      code: "tests-failed",
      reason: `${result.failure}${ignoredFilesNote(change)}`,
      detail: fenced(result.output),
      hint: "Make them pass.",
      failure: troubleOf(result, change),
      facts: { tests: { command: withoutReport(command), passed: false }, commands: {} },
    };
  },
};

function troubleOf(result: CommandResult, { patch }: Change): CommandTrouble {
  const failed = failedTests(result).slice(0, MAX_NAMED);
  const own = failed.some(addsTest(patch));
  const missingTool = result.exitCode === 126 || result.exitCode === 127;
  return { tests: failed, own, contended: CONTENTION.test(result.output), missingTool, ms: result.ms };
}

function ignoredFilesNote({ files }: Change): string {
  return files.some(({ path }) => /(^|\/)\.gitignore$/.test(path))
    ? " A file that git ignores is there while the work is written, but not once merged."
    : "";
}

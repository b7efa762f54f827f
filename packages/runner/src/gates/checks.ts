import { fenced } from "@bmad/planner";
import { kindOf } from "../engine/kinds.js";
import type { CommandRequest } from "../executor/jobs.js";
import { type Change, type Gate, PASSED } from "./gate.js";
import { recordFiles } from "./protection.js";

/** Each of `run.checks` passes, unless it fails without the work too. All that fail are sent back together. */
export const checks: Gate = {
  steps: ["test", "merge"],
  judge(change, { commands: results }) {
    if (kindOf(change.task).edits !== "code") return PASSED;
    const failures = [];
    const warnings = [];
    for (const [name, command] of Object.entries(change.settings.checks ?? {})) {
      const trials = trialsOf(change, name, command);
      const next = trials.find(({ key }) => results[key]?.failure === undefined);
      if (next && !results[next.key]) return { needs: [{ type: "command", reuse: true, ...next }] };
      if (!next)
        warnings.push(`The ${name} check, \`${command}\`, fails without the work too, so it was not required.`);
      else if (next === trials[1])
        warnings.push(`The ${name} check fails on the plan's files. Have \`${command}\` ignore them.`);
      else if (next === trials[2]) failures.push(results[`check ${name} on code`]);
    }
    if (failures.length === 0) {
      const diagnostics = warnings.map((message) => ({
        code: "check-not-required",
        severity: "warning" as const,
        message,
      }));
      return { passed: true, diagnostics, facts: warnings.length > 0 ? { warnings } : {} };
    }
    return {
      passed: false,
      code: "checks-failed",
      reason: failures.map((result) => result?.failure).join(" "),
      detail: failures.map((result) => fenced(result?.output ?? "")).join("\n\n"),
      hint: "Make them pass.",
    };
  },
};

/** Tried in turn, until one passes. A formatter may object to a plan or to evidence, which no story can change. */
function trialsOf(change: Change, name: string, command: string): (CommandRequest & { key: string })[] {
  const { commit, base, commands } = change;
  const request = { label: `The ${name} check`, setup: commands.setup, command };
  const overlay = { remove: writtenByRuns(change) };
  return [
    { ...request, key: `check ${name}`, commit },
    { ...request, key: `check ${name} on code`, commit, overlay },
    { ...request, key: `check ${name} on base`, commit: base, overlay },
  ];
}

function writtenByRuns({ protection: { stored, also = [] } }: Change): string[] {
  if (!stored) return [...also];
  const { reviews, decisionLog } = stored.layout;
  return [...stored.files, ...recordFiles(stored), reviews, decisionLog, "project.yaml"].filter(
    (path) => !/^(\/|\.\.\/)/.test(path),
  );
}

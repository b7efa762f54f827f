import { fenced } from "@bmad/planner";
import { kindOf } from "../engine/kinds.js";
import type { CommandRequest } from "./command.js";
import { type Gate, PASSED, type TaskChange } from "./gate.js";
import { recordFiles, SET_UP } from "./protection.js";

type Trial = CommandRequest & { key: string };

const GENERATED = [...SET_UP, "CLAUDE.md", "AGENTS.md", "opencode.json", "project.yaml"];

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
      if (!next) {
        warnings.push(
          `The ${name} check, \`${command}\`, fails without the work too, so it was not required. \`bmad-swarm logs\` has its output.`,
        );
      } else if (next === trials[1]) {
        const again = results[`check ${name} again`];
        if (!again) return { needs: [{ type: "command", ...trials[0], key: `check ${name} again` }] };
        warnings.push(
          again.failure === undefined
            ? `The ${name} check, \`${command}\`, failed by chance, and then passed on the same code.`
            : `The ${name} check fails on the plan's files or on bmad-swarm's own, such as .claude/hooks/. Have \`${command}\` ignore them.`,
        );
      } else if (next === trials[2]) failures.push(results[`check ${name} on code`]);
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

/** Tried in turn, until one passes. A linter may object to our hook, a plan or evidence, which no story can mend. */
function trialsOf(change: TaskChange, name: string, command: string): [Trial, Trial, Trial] {
  const { commit, base, commands } = change;
  const request = { label: `The ${name} check`, setup: commands.setup, command };
  const overlay = { remove: writtenByUs(change) };
  return [
    { ...request, key: `check ${name}`, commit },
    { ...request, key: `check ${name} on code`, commit, overlay },
    { ...request, key: `check ${name} on base`, commit: base, overlay },
  ];
}

function writtenByUs({ protection: { stored, also = [] } }: TaskChange): string[] {
  const plan = stored
    ? [...stored.files, ...recordFiles(stored), stored.layout.reviews, stored.layout.decisionLog.replace(/\.md$/, "")]
    : also;
  return [...GENERATED, ...plan].filter((path) => !/^(\/|\.\.\/)/.test(path));
}

import { listSome, plainLine } from "@bmad/core";
import { fenced } from "@bmad/planner";
import { AGENT_SETTINGS } from "@bmad/proof";
import { kindOf } from "../engine/kinds.js";
import type { Goalpost } from "../engine/results.js";
import { namesFile, newFindings } from "./check-findings.js";
import { type BaseSettings, baseSettings } from "./check-settings.js";
import type { CommandResult, Overlay } from "./command.js";
import { type Gate, PASSED, type PendingJobs, type Results, type TaskChange, type Verdict } from "./gate.js";
import { withGoalposts } from "./goalposts.js";
import { recordFiles, SET_UP } from "./protection.js";
import { failureOf } from "./tests.js";

const MAX_FINDINGS = 60;
const MAX_OUTPUT = 16_000;
/** Old findings are told from new ones only in the whole of what a check prints. */
const KEPT_OUTPUT = 1_000_000;

/** `findings` are those that the base lacks, and empty if the base passes. */
interface Failure {
  result: CommandResult;
  findings: string[];
}

type Outcome = PendingJobs | { failure?: Failure; warning?: string; goalpost?: Goalpost };

/** Each of `run.checks` finds nothing that it does not find without the work. All that fail are sent back together. */
export const checks: Gate = {
  name: "checks",
  steps: ["test", "merge"],
  judge(change, results) {
    const named = Object.entries(change.settings.checks ?? {});
    if (named.length === 0 || kindOf(change.task).edits !== "code") return PASSED;
    // At the merge, what the work does to the settings has been judged.
    const old = change.step === "merge" ? { paths: [], overlay: {} } : baseSettings(change, results);
    if ("needs" in old) return old;

    const outcomes = [];
    for (const [name, command] of named) {
      const outcome = judgeCheck({ name, command, change, results }, old);
      if ("needs" in outcome) return outcome;
      outcomes.push({ name, ...outcome });
    }
    const [first, ...rest] = outcomes.flatMap(({ name, failure }) => (failure ? { name, ...failure } : []));
    if (first) return rejection(change, [first, ...rest]);
    const warnings = outcomes.flatMap(({ warning }) => warning ?? []);
    const goalposts = outcomes.flatMap(({ goalpost }) => goalpost ?? []);
    return {
      passed: true,
      diagnostics: warnings.map((message) => ({ code: "check-not-required", severity: "warning", message })),
      facts: { ...(warnings.length > 0 && { warnings }), ...withGoalposts(change, goalposts) },
    };
  },
};

interface Check {
  name: string;
  command: string;
  change: TaskChange;
  results: Results;
}

/** A commit, or a copy of it with `overlay` on it, and a word for that in the job's key. */
interface Version {
  label: string;
  commit: string;
  overlay?: Overlay;
}

function judgeCheck(check: Check, old: BaseSettings): Outcome {
  const { name, command, change } = check;
  const { commit, base } = change;
  const [work, parent] = [
    { label: "", commit },
    { label: " on base", commit: base },
  ];
  const ours = ourFiles(change);
  const ofOurFiles = `The ${name} check fails on the plan's files or on bmad-swarm's own, such as .claude/hooks/. Have \`${command}\` ignore them.`;
  const ofOldFindings = `The ${name} check, \`${command}\`, fails without the work too, so only new findings count. \`bmad-swarm logs\` has its output.`;
  let warning: string | undefined;

  const whole = compare(check, work, parent);
  if ("needs" in whole) return whole;
  if (whole.failure) {
    if (isAboutCode(check, [...ours.records, ...ours.documents])) return whole;
    // A linter may object to what we record of a story, which no story can mend.
    const overlay = { take: [{ from: base, paths: ours.documents }], remove: ours.records };
    const unrecorded = compare(check, { label: " without records", commit, overlay }, parent);
    if ("needs" in unrecorded || unrecorded.failure) return unrecorded;
    // If it now passes with the records too, it failed by chance, and that is for the reruns to judge.
    const again = compare(check, { label: " again", commit }, parent);
    if ("needs" in again || !again.failure) return "needs" in again ? again : whole;
    warning = ofOurFiles;
  } else if (!whole.passed && !isAboutCode(check, ours.all)) {
    // A check that stops at its first finding may never get past a file of ours to the code.
    const overlay = { remove: ours.all };
    const code = compare(
      check,
      { label: " on code", commit, overlay },
      { label: " on old code", commit: base, overlay },
    );
    if ("needs" in code || code.failure) return code;
    warning = code.passed ? ofOurFiles : ofOldFindings;
  } else if (!whole.passed) warning = ofOldFindings;
  if (old.paths.length === 0) return { warning };

  const strict = compare(check, { label: " with old settings", commit, overlay: old.overlay }, parent);
  if ("needs" in strict) return strict;
  const goalpost = strict.failure && {
    id: `${name} check`,
    aliases: [name, ...old.paths],
    what: `It passes the ${name} check only by changing or silencing it, in ${listSome(old.paths, 5)}.`,
    output: describeFailure(strict.failure),
  };
  return { warning, goalpost };
}

function isAboutCode({ name, results }: Check, ours: readonly string[]): boolean {
  const { output = "" } = results.commands[`check ${name}`] ?? {};
  return output.trim() !== "" && !namesFile(output, ours);
}

/** Runs the check on `after` and, if it fails there, on `before`. It is a `failure` only if something is new. */
function compare(
  { name, command, change, results }: Check,
  after: Version,
  before: Version,
): PendingJobs | { passed: boolean; failure?: Failure } {
  const keyOf = ({ label }: Version): string => `check ${name}${label}`;
  const request = { label: `The ${name} check`, setup: change.commands.setup, command, keptOutput: KEPT_OUTPUT };
  const needs = (version: Version): PendingJobs => {
    const { commit, overlay } = version;
    return {
      needs: [{ type: "command", key: keyOf(version), ...request, commit, overlay, reuse: version === before }],
    };
  };
  const [result, earlier] = [results.commands[keyOf(after)], results.commands[keyOf(before)]];
  if (!result) return needs(after);
  if (result.failure === undefined) return { passed: true };
  if (!earlier) return needs(before);
  const paths = change.files.map(({ path }) => path);
  const hasEnded = ({ exitCode, inSetup }: CommandResult): boolean => exitCode !== null && !inSetup;
  const isWorse = earlier.failure === undefined || (hasEnded(earlier) && !hasEnded(result));
  const findings = isWorse ? [] : newFindings(earlier, result, paths);
  return { passed: false, ...((isWorse || findings.length > 0) && { failure: { result, findings } }) };
}

function summarize({ result, findings: [first] }: Failure): string {
  return `${result.failure}${first ? ` It fails without the work too, but this is new: ${plainLine(first, 200)}` : ""}`;
}

function describeFailure({ result, findings }: Failure): string {
  if (findings.length === 0) return fenced(result.output.slice(-MAX_OUTPUT));
  const listed = findings.slice(0, MAX_FINDINGS).join("\n").slice(0, MAX_OUTPUT);
  return `It has old findings too, which you may leave. These are new:\n\n${fenced(listed)}`;
}

function rejection(
  { files }: TaskChange,
  failures: [Failure & { name: string }, ...(Failure & { name: string })[]],
): Verdict {
  const paths = files.map(({ path }) => path);
  const own = failures.some(({ result, findings }) => namesFile(findings.join("\n") || result.output, paths));
  const names = failures.map(({ name }) => `the ${name} check`);
  return {
    passed: false,
    code: "checks-failed",
    reason: failures.map(summarize).join(" "),
    detail: failures.map(describeFailure).join("\n\n"),
    hint: "Make them pass.",
    failure: failureOf("checks", failures[0].result, names, own),
  };
}

/** The files that only we write when a task lands, the documents that we write in, and all that is ours or the plan's. */
function ourFiles({
  protection: { stored, also = [] },
}: TaskChange): Record<"records" | "documents" | "all", string[]> {
  const inside = (paths: readonly string[]): string[] => paths.filter((path) => !/^(\/|\.\.\/)/.test(path));
  const records = inside(stored ? [...recordFiles(stored), stored.layout.reviews] : also);
  const documents = inside(stored?.plan.stories.flatMap(({ storyFile }) => storyFile?.path ?? []) ?? []);
  const plan = inside(stored ? [...stored.files, stored.layout.decisionLog.replace(/\.md$/, "")] : []);
  return { records, documents, all: [...records, ...plan, ...SET_UP, ...AGENT_SETTINGS, "project.yaml"] };
}

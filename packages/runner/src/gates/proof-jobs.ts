import {
  type CodeChange,
  type Measurement,
  needsText,
  type ProofFacts,
  type Results as ProofResults,
  suiteRun,
  type TestRun,
} from "@bmad/proof";
import type { GateJob, Results, TaskChange } from "./gate.js";
import { type PendingJobs, readBothSides } from "./gate.js";

const MAX_TEXT = 1_000_000;
const NO_TOOLS: NonNullable<Results["tools"]> = { parse: () => undefined, paths: [], confined: false };

export type Measured = Pick<TaskChange, "base" | "commit" | "files" | "commands">;

/** Proof parses a change once, if it is given the same list each time. */
const changedFiles = new WeakMap<object, CodeChange["files"]>();

/** Takes a measurement of `@bmad/proof` as far as `results` allow: to its facts, or to the jobs that it needs. */
export function measure(
  change: Measured,
  results: Results,
  step: (change: CodeChange, results: ProofResults) => Measurement,
): ProofFacts | PendingJobs {
  const { base, commit, commands } = change;
  const paths = change.files.map(({ path }) => path).filter(needsText);
  const texts = readBothSides(change, results, "proof", paths);
  if ("needs" in texts) return { needs: [...texts.needs, { type: "tools", paths }] };
  const { before, after } = texts;
  const files =
    changedFiles.get(after) ??
    change.files.map(({ path, change: kind }) => ({
      path,
      change: kind,
      before: asText(before[path]),
      after: asText(after[path]),
    }));
  changedFiles.set(after, files);
  const known = {
    ...results.commands,
    [suiteRun(commit).key]: results.commands.tests ?? results.commands[suiteRun(commit).key],
  };
  const next = step(
    {
      ...(results.tools ?? NO_TOOLS),
      base,
      head: commit,
      files,
      commands: { test: commands.test ?? "", testFiles: commands.testFiles },
    },
    known,
  );
  return "facts" in next ? next.facts : { needs: next.runs.map((run) => jobOf(change, run)) };
}

function asText(text: string | undefined): string | undefined {
  return text !== undefined && text.length <= MAX_TEXT && !text.includes("\0") ? text : undefined;
}

export function jobOf({ base, commands }: Measured, run: TestRun): GateJob {
  const { key, title, commit, overlay, files, timeoutMs, trial, shouldFail } = run;
  return {
    type: "command",
    key,
    label: `Proof: ${title}${shouldFail ? " (tests are meant to fail here)" : ""}`,
    commit,
    // Taking a path from a commit that lacks it removes it.
    overlay: overlay && {
      take: [{ from: base, paths: [...overlay.fromBase, ...overlay.remove] }],
      files: Object.entries(overlay.write).map(([path, text]) => ({ path, text })),
    },
    setup: commands.setup,
    command: (files ? commands.testFiles : commands.test) ?? "",
    args: files,
    timeoutMs,
    trial,
    reuse: commit === base,
  };
}

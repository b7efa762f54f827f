import { writeArtifact } from "@bmad/artifact-store";
import { type Diagnostic, hasErrors } from "@bmad/core";
import { checkDocument, checkReport, checkStory } from "@bmad/gates";
import { detectCommands } from "@bmad/scanner";
import { filesIn, readFrom } from "../plans.js";
import { parseReview } from "../rules/answers.js";
import { changesCode, outputOf } from "../rules/pipeline.js";
import { doneFiles, evidenceOf } from "../rules/story-records.js";
import type { Site } from "../site.js";
import type { Review } from "../state/events.js";
import { runCommand } from "../worker/run-command.js";
import { type CompleteOptions, refusal } from "./claim.js";
import { judgeChange } from "./judge-change.js";

export interface CompleteResult {
  ok: boolean;
  task: string;
  diagnostics: Diagnostic[];
  /** The files that were written. */
  written: string[];
}

/** Puts work that was done in the checkout through a run's gates, and writes the same status and evidence. */
export async function completeTask(site: Site, options: CompleteOptions): Promise<CompleteResult> {
  const { task, stored, stream, dryRun } = options;
  const story = task.kind === "story" ? stored.plan.stories.find(({ id }) => id === task.story) : undefined;
  const result = (diagnostics: Diagnostic[], written: string[] = []): CompleteResult => ({
    ok: !hasErrors(diagnostics),
    task: task.id,
    diagnostics,
    written,
  });
  if (story?.status === "done" && stored.evidence[story.id]) return result([]);

  const review = options.review === undefined ? undefined : parseReview(options.review);
  const findings = [
    ...(await judgeOutput(site, options)),
    ...judgeReview(options, review),
    ...(story ? await judgeChange(site, options, story) : []),
  ];
  if (hasErrors(findings) || !changesCode(task)) return result(findings);
  const testCommand = await testCommandOf(site, options);
  findings.push(...(await judgeTests(site, options, testCommand)));
  if (hasErrors(findings) || !story || dryRun) return result(findings);

  const evidence = evidenceOf(stored, {
    story,
    run: "interactive",
    at: site.now(),
    testCommand,
    review,
    notes: options.notes ?? "",
  });
  const sprintText = await readFrom(filesIn(site.root), stored.layout.sprintStatus);
  const files = doneFiles(stored, evidence, { sprintText, story }, stream);
  for (const file of files) await writeArtifact(site.root, file);
  return result(
    findings,
    files.map(({ path }) => path),
  );
}

async function judgeOutput(
  { root }: Site,
  { task, stored, stream, settings, stamp }: CompleteOptions,
): Promise<Diagnostic[]> {
  if (task.document) {
    const severity = { "unnumbered-requirements": "error", ...settings.gates.severity } as const;
    return checkDocument(task.document, stored, { severity });
  }
  if (task.kind === "story-file") return checkStory(task.story ?? "", stored, settings.gates);
  const path = outputOf(task, stored, stamp);
  if (path === undefined) return [];
  const text = await readFrom(filesIn(stream?.planRoot ?? root), path);
  return text === undefined
    ? refusal("missing-document", `There is no ${path}.`, "Write the report there.")
    : checkReport({ path, text }, settings.gates);
}

function judgeReview({ task, dryRun }: CompleteOptions, review: Review | undefined): Diagnostic[] {
  if (review?.verdict === "changes") {
    const findings = review.findings.map(({ message }) => `\n- ${message}`).join("");
    return refusal(
      "review-refused",
      `The reviewer asked for changes.${findings}`,
      "Make them, and have the work reviewed again.",
    );
  }
  const needsReview = task.reviewer !== undefined || task.kind === "final-review";
  return needsReview && !review && !dryRun
    ? refusal(
        "review-missing",
        "The work has not been reviewed.",
        "Give a second agent's verdict with --review <file>.",
      )
    : [];
}

async function testCommandOf({ root, git }: Site, { settings }: CompleteOptions): Promise<string | undefined> {
  if (settings.test !== undefined || !settings.requireTests) return settings.test;
  return (await detectCommands(filesIn(root).fs, root, { git: git.at(root) })).test;
}

async function judgeTests(
  { root, env }: Site,
  { settings, signal }: CompleteOptions,
  command: string | undefined,
): Promise<Diagnostic[]> {
  if (command === undefined) {
    const message = "Tests are required, but there is no test command.";
    return settings.requireTests ? refusal("no-test-command", message, "Set `run.test` in swarm.yaml.") : [];
  }
  const failure = await runCommand("The tests", { command, cwd: root, env, timeoutMs: settings.timeoutMs, signal });
  return failure ? refusal("tests-failed", `${failure.reason}\n${failure.output.trimEnd()}`, "Make them pass.") : [];
}

import { type StoredPlan, writeArtifact } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, hasErrors } from "@bmad/core";
import type { Story } from "@bmad/documents";
import { checkDocument, checkReport, checkStory } from "@bmad/gates";
import { resolveCommit, splitPaths } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { runShell } from "@bmad/runtimes";
import { detectCommands } from "@bmad/scanner";
import { filesAt, filesIn, loadPlanFrom, type PlanHome, readFrom } from "./plans.js";
import { parseReview } from "./rules/answers.js";
import { changesCode, outputOf } from "./rules/pipeline.js";
import { findProtected, isWithin, planChanges, planFiles, recordFiles } from "./rules/protected.js";
import { doneFiles, evidenceOf } from "./rules/story-records.js";
import type { Site } from "./site.js";
import type { Review } from "./state/events.js";

export interface CompleteOptions extends PlanHome {
  task: PlanTask;
  stored: StoredPlan;
  /** The reviewer's verdict, not yet validated. */
  review?: unknown;
  /** What the change is measured from. The default is the last commit that touched the plan. */
  base?: string | undefined;
  notes?: string | undefined;
  /** Write nothing, and do not ask for a verdict that is not given. */
  dryRun: boolean;
  /** In the name of a report. */
  stamp: string;
  signal?: AbortSignal | undefined;
}

export interface CompleteResult {
  ok: boolean;
  task: string;
  diagnostics: Diagnostic[];
  /** The files that were written. */
  written: string[];
}

function refusal(code: string, message: string, hint: string): Diagnostic[] {
  return [{ code, severity: "error", message, hint }];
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
  const { command, failure } = await runTests(site, options);
  if (failure || !story || dryRun) return result([...findings, ...(failure ?? [])]);

  const evidence = evidenceOf(stored, {
    story,
    run: "interactive",
    at: site.now(),
    testCommand: command,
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
  if (task.document) return checkDocument(task.document, stored, settings.gates);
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

async function judgeChange(site: Site, options: CompleteOptions, story: Story): Promise<Diagnostic[]> {
  const { stored, stream } = options;
  const git = site.git.at(site.root);
  const records = stream ? [stream.evidenceFolder] : recordFiles(stored);
  const base = await baseOf(site, options.base, stream ? records : [...planFiles(stored), ...records]);
  const listed = async (...args: string[]): Promise<string[]> =>
    splitPaths(await git.run(args)).filter((path) => !records.some((place) => isWithin(path, place)));
  const changed = await listed("diff", "-z", "--name-only", "--no-renames", "--relative", base);
  const added = await listed("ls-files", "-z", "--others", "--exclude-standard");

  const before = stream ? stored : await loadPlanFrom(await filesAt(site, base), options);
  // Stories that were completed since the base, and not yet committed, have rightly changed their status.
  const completed = stored.plan.stories.filter(({ id, status }) => status === "done" && stored.evidence[id]);
  const ownFiles = new Set([story, ...completed].map(({ storyFile }) => storyFile?.path));
  const touched = [
    ...findProtected(
      changed.filter((path) => !ownFiles.has(path)),
      { stored: stream ? undefined : stored, story: story.id },
    ),
    ...planChanges(before.plan, stored.plan).filter(
      (name) => name !== "the sprint file" && !completed.some(({ id }) => name === `the status of ${id}`),
    ),
  ];
  if (touched.length > 0) {
    return refusal(
      "protected-change",
      `The work changes what a story may not: ${touched.slice(0, 10).join(", ")}.`,
      "Undo that. If the change is the user's own, they can commit it first.",
    );
  }
  const isCode = (path: string): boolean =>
    !ownFiles.has(path) && !stored.files.includes(path) && !path.endsWith(".gitkeep");
  // What `init` wrote and the user has not committed is neither a trespass nor the story's work.
  const setUp = new Set([...findProtected(added, {}), "CLAUDE.md", "AGENTS.md", "project.yaml"]);
  if (story.status === "review" || [...changed, ...added].some((path) => isCode(path) && !setUp.has(path))) return [];
  return refusal(
    "no-change",
    `Nothing has changed since commit ${base.slice(0, 7)}.`,
    "Build the story first. If its work is in an earlier commit, name the one before that with --base.",
  );
}

async function baseOf({ git, root }: Site, given: string | undefined, planPaths: string[]): Promise<string> {
  const head = await resolveCommit(git, given ?? "HEAD");
  if (head === undefined) {
    const message = given === undefined ? "The repository has no commit." : `"${given}" is not a commit.`;
    throw new BmadError("unknown-ref", message, {
      hint: "Commit the plan first, or name a commit with --base.",
      kind: "usage",
    });
  }
  if (given !== undefined) return head;
  return (
    (await git
      .at(root)
      .run(["--literal-pathspecs", "rev-list", "-1", head, "--", ...planPaths, "swarm.yaml", ".claude"])) || head
  );
}

async function runTests(
  site: Site,
  { settings, signal }: CompleteOptions,
): Promise<{ command?: string; failure?: Diagnostic[] }> {
  const { fs, root } = filesIn(site.root);
  const command = settings.test ?? (settings.requireTests ? (await detectCommands(fs, root)).test : undefined);
  if (command === undefined) {
    return settings.requireTests
      ? {
          failure: refusal(
            "no-test-command",
            "Tests are required, but there is no test command.",
            "Set `run.test` in swarm.yaml.",
          ),
        }
      : {};
  }
  const { exitCode, output } = await runShell({
    command,
    cwd: root,
    env: site.env,
    timeoutMs: settings.timeoutMs,
    signal,
  });
  if (exitCode === 0) return { command };
  const how = exitCode === null ? "did not finish" : `exited with ${exitCode}`;
  return {
    failure: refusal(
      "tests-failed",
      `The tests failed: \`${command}\` ${how}.\n${output.trimEnd()}`,
      "Make them pass.",
    ),
  };
}

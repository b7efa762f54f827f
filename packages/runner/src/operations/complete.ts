import { type StoredPlan, withLock, writeArtifact } from "@bmad/artifact-store";
import { type Diagnostic, hasErrors } from "@bmad/core";
import type { Story } from "@bmad/documents";
import type { PlanTask } from "@bmad/planner";
import { listFindings } from "@bmad/planner";
import type { Launcher } from "@bmad/runtimes";
import { detectCommands } from "@bmad/scanner";
import { loadLeaks } from "../driver/change.js";
import { loadCheckoutChange, withCheckoutJobs } from "../driver/checkout.js";
import { judgeSteps } from "../driver/reruns.js";
import { defectsIn } from "../engine/defects.js";
import { isReviewed, kindOf, outputOf, testsFromOutside } from "../engine/kinds.js";
import type { GateStep } from "../engine/results.js";
import { withDetected } from "../engine/spec.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { redacted } from "../executor/redaction.js";
import { type Accepted, accept } from "../gates/accept.js";
import { type QaRound, scenariosByHand } from "../gates/acceptance/qa-round.js";
import { parseReview } from "../gates/answers.js";
import type { TaskChange, Verdict } from "../gates/gate.js";
import { answersForItself } from "../gates/goalposts.js";
import { findProtected } from "../gates/protection.js";
import { lockPath } from "../paths.js";
import { amendedEvidence } from "../plan/amendments.js";
import { filesIn, loadPlanFrom, type PlanHome, protectionOf, readFrom } from "../plan/load.js";
import { doneFiles, evidenceOf } from "../plan/story-records.js";
import { type Repo, shortHash } from "../repo.js";

/** A task that someone says is done, and how to judge it. */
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
  launcher?: Launcher | undefined;
  signal?: AbortSignal | undefined;
}

export interface CompleteResult {
  ok: boolean;
  task: string;
  diagnostics: Diagnostic[];
  /** The files that were written. */
  written: string[];
}

const NOT_REVIEWED: Diagnostic = {
  code: "review-missing",
  severity: "error",
  message: "The work has not been reviewed.",
  hint: "Give a second agent's verdict with --review <file>.",
};

/** Puts work that was done in the checkout through a run's gates, and writes the same status and evidence. */
export async function completeTask(repo: Repo, options: CompleteOptions): Promise<CompleteResult> {
  const known = await loadKnownSecrets(repo, options.settings.copy);
  const given = redacted({ notes: options.notes, review: options.review }, known);
  return redacted(await judgeAndRecord(repo, { ...options, ...given }), known);
}

async function judgeAndRecord(repo: Repo, options: CompleteOptions): Promise<CompleteResult> {
  const { task, stored, review, dryRun } = options;
  const story = storyOf(task, stored);
  const result = (diagnostics: Diagnostic[], written: string[] = []): CompleteResult => ({
    ok: !hasErrors(diagnostics),
    task: task.id,
    diagnostics,
    written,
  });
  if (story?.status === "done" && stored.evidence[story.id] && !task.rebuilds) return result([]);
  // A verdict that cannot be read is the caller's mistake, and not the work's.
  if (review !== undefined) parseReview(review);

  const isCode = kindOf(task).edits === "code";
  const loaded = await loadChange(
    repo,
    task.rebuilds ? { ...options, task: { ...task, alreadyBuilt: true } } : options,
  );
  const change = { ...loaded, leaks: await loadLeaks(repo, loaded) };
  const lacksReview = review === undefined && isReviewed(task) && !dryRun;
  const steps: GateStep[] = ["check"];
  if (isCode && !lacksReview) steps.push("test");
  if (review !== undefined) steps.push("review");
  const { verdict, results } = await withCheckoutJobs(repo, options, change.commit, (run) =>
    judgeSteps(steps, change, run, options.signal),
  );
  const findings = [...diagnosticsOf(verdict), ...defectsOf(verdict), ...(lacksReview ? [NOT_REVIEWED] : [])];
  const { base, commit } = change;
  const accepted = accept({ steps, work: { base, commit }, results, account: { notes: options.notes ?? "" } });
  if (!accepted.accepted || hasErrors(findings) || dryRun) return result(findings);
  return result(findings, await writeRecords(repo, options, story, accepted));
}

function storyOf(task: PlanTask, { plan }: StoredPlan): Story | undefined {
  return kindOf(task).record === "evidence" ? plan.stories.find(({ id }) => id === task.story) : undefined;
}

/** Several teammates may complete stories at once, so each reads the plan afresh and writes it under a lock. */
function withPlanLock<T>(repo: Repo, options: CompleteOptions, work: (stored: StoredPlan) => Promise<T>): Promise<T> {
  return withLock(lockPath(repo, `complete-${shortHash(repo.root)}`), async () =>
    work(options.stream ? options.stored : await loadPlanFrom(filesIn(repo.root), options)),
  );
}

async function loadChange(repo: Repo, options: CompleteOptions): Promise<TaskChange> {
  const { task, settings, stream, stamp } = options;
  const { edits, builds } = kindOf(task);
  const path = outputOf(task, options.stored, stamp);
  const text = path === undefined ? undefined : await readFrom(filesIn(stream?.planRoot ?? repo.root), path);
  // In a sandbox the tests run in a new checkout, which has none of the user's installed packages.
  const lacksCommand = settings.test === undefined || (options.launcher !== undefined && settings.setup === undefined);
  const detects = edits === "code" && lacksCommand && settings.requireTests;
  const detected = detects
    ? await detectCommands(filesIn(repo.root).fs, repo.root, {
        git: repo.git.at(repo.root),
        testReports: settings.requireProof,
      })
    : {};
  const known = {
    task,
    settings,
    commands: withDetected(settings, detected),
    facts: {},
    output: path === undefined ? undefined : { path, text, stored: options.stored },
    scratch: repo.scratch,
    answer: options.review,
    // With no reviewer, what is given is the developer's own word.
    ...(options.review !== undefined && answersForItself(task) && { account: { answer: options.review } }),
    app: settings.app || undefined,
    qa: testsFromOutside(task) ? qaByHand(options) : undefined,
  };
  const planOf = (stored: StoredPlan): Pick<TaskChange, "stored" | "protection"> => ({
    stored,
    protection: protectionOf(stored, stream),
  });
  if (edits !== "code") {
    return { ...known, ...planOf(options.stored), base: "HEAD", commit: "HEAD", files: [], patch: "" };
  }
  return withPlanLock(repo, options, async (stored) => {
    if (builds === "story") {
      return { ...known, ...planOf(stored), ...(await loadCheckoutChange(repo, { ...options, stored })) };
    }
    // Other work has no commit of the plan to be measured from, and may be committed already.
    const change = await loadCheckoutChange(repo, { ...options, stored, base: options.base ?? "HEAD" });
    const guarded = findProtected(
      change.files.map(({ path }) => path),
      protectionOf(stored, stream),
    );
    const files = change.files.filter(({ path }) => !guarded.includes(path));
    return { ...known, ...planOf(stored), ...change, files, plans: undefined, task: { ...task, alreadyBuilt: true } };
  });
}

/** No commit is known to come before the stories, so a scenario is not tried on older code. */
function qaByHand({ stored, settings }: CompleteOptions): QaRound {
  const stories = stored.plan.stories.flatMap(({ id, status }) => (status === "done" ? id : []));
  return { stories, folder: scenariosByHand(settings).folder, builtEarlier: [], upheld: [], isFirstTry: false };
}

function defectsOf({ passed, facts }: Verdict): Diagnostic[] {
  const defects = passed ? defectsIn(facts) : [];
  if (defects.length === 0) return [];
  const message = `QA found defects.\n${listFindings(defects)}`;
  return [{ code: "qa-failed", severity: "error", message, hint: "Have them fixed, and then have QA test again." }];
}

function diagnosticsOf(verdict: Verdict): Diagnostic[] {
  const { diagnostics = [] } = verdict;
  if (verdict.passed || hasErrors(diagnostics)) return diagnostics;
  const { code, reason, detail, hint } = verdict;
  return [...diagnostics, { code, severity: "error", message: [reason, detail].filter(Boolean).join("\n"), hint }];
}

function writeRecords(
  repo: Repo,
  options: CompleteOptions,
  judged: Story | undefined,
  accepted: Accepted,
): Promise<string[]> {
  const { stream } = options;
  const evidence = judged && evidenceOf(options.stored, judged, accepted, { run: "interactive", at: repo.now() });
  const read = (paths: string[]): Promise<(string | undefined)[]> =>
    Promise.all(paths.map((path) => readFrom(filesIn(repo.root), path)));
  return withPlanLock(repo, options, async (stored) => {
    const story = storyOf(options.task, stored) ?? judged;
    const folder = stream?.evidenceFolder ?? stored.layout.evidence;
    const files = [
      ...(story && evidence ? await doneFiles(stored, story, evidence, { stream, read }) : []),
      ...(await amendedEvidence(accepted.amendments, {}, stored.evidence, folder, read)),
    ];
    for (const file of files) await writeArtifact(repo.root, file);
    return files.map(({ path }) => path);
  });
}

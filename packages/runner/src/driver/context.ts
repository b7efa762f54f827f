import { join } from "node:path";
import { type Committer, openCommitter } from "@bmad/git";
import type { DetectedSettings } from "@bmad/scanner";
import type { Settings } from "../engine/spec.js";
import { saveFiles } from "../executor/job-files.js";
import type { CommandRequest, CommandResult, Executor, JobContext, Watch } from "../executor/jobs.js";
import { jobSettings } from "../executor/jobs.js";
import { openLocalExecutor } from "../executor/local-executor.js";
import type { LogHeading } from "../executor/logs.js";
import { filesFolder } from "../paths.js";
import type { Runner } from "../runner.js";
import type { Diff } from "./change.js";
import { Passes } from "./passes.js";

/** A runner with its executor open. */
export interface Context extends Runner {
  executor: Executor;
  passes: Passes;
  /** Each step of a task judges the same work, so recent diffs are kept, by their commits. */
  diffs: Map<string, Diff>;
  /** What the scanner finds in recent commits. */
  detected: Map<string, Promise<DetectedSettings>>;
  committer: Committer;
  /** For passing files of our own. It goes when the executor is closed. */
  folder: string;
}

/** Where a job belongs, and who hears of it. */
export interface JobScope {
  job: JobContext;
  watch: Watch;
}

export async function openContext(runner: Runner, name: string): Promise<Context> {
  const { repo, crew, launcher, openExecutor = openLocalExecutor } = runner;
  return {
    ...runner,
    committer: await openCommitter(repo.git, runner.commits),
    executor: await openExecutor({ repo, crew, launcher, name }),
    passes: new Passes(),
    diffs: new Map(),
    detected: new Map(),
    folder: join(repo.scratch, name),
  };
}

/** For a job that belongs to no run, and so is not journalled. */
export function looseScope(
  { signal = new AbortController().signal }: Runner,
  settings: Settings,
  log: LogHeading = { task: "baseline", attempt: 1, step: "test" },
): JobScope {
  return { job: { log, ...jobSettings(settings) }, watch: { signal, onProcess() {}, onUsage() {} } };
}

export async function runCommand(
  { repo, executor, passes, onNotice }: Context,
  { job, watch }: JobScope,
  { timeoutMs: commandTimeoutMs, ...request }: CommandRequest,
  fresh?: boolean,
): Promise<CommandResult> {
  const { files, ...result } = await executor.runCommand(
    { ...job, ...request, commandTimeoutMs, fresh },
    { ...watch, onNotice },
  );
  if (files && job.run !== undefined) await saveFiles(filesFolder(repo, job.run), files);
  if (!watch.signal.aborted) passes.add(request, result);
  return result;
}

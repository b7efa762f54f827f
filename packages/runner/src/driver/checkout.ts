// The user's checkout as a change, for the gates to judge outside a run. Neither its files nor its index are touched.

import { randomUUID } from "node:crypto";
import { cp, mkdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, ifExists, isInside } from "@bmad/core";
import { isUnfinished } from "@bmad/documents";
import { commitTree, type Git, resolveCommit, withIdentity } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { classifyFile } from "@bmad/proof";
import type { Launcher } from "@bmad/runtimes";
import type { Crew } from "../crew.js";
import { runCommand } from "../executor/commands.js";
import { parseDifferences } from "../executor/differences.js";
import { type CommandRequest, type CommandResult, type JobSettings, jobSettings } from "../executor/jobs.js";
import { openLocalExecutor } from "../executor/local-executor.js";
import { unstageUntouched } from "../executor/staging.js";
import type { TaskChange } from "../gates/gate.js";
import type { JobRunner } from "../gates/index.js";
import { findProtected, isWithin, planFiles, recordFiles } from "../gates/protection.js";
import { filesAt, loadPlanFrom, type PlanHome } from "../plan/load.js";
import type { Repo } from "../repo.js";
import { jobRunner, loadDiff } from "./change.js";

/** What `init` writes beside the protected files. */
export const GENERATED = /^(CLAUDE\.md|AGENTS\.md|project\.yaml)$|(^|\/)\.gitkeep$/;

/** All that is in the checkout, committed or not, as one commit on `base`. */
export async function snapshotCheckout(repo: Repo, base: string): Promise<string> {
  const folder = join(repo.scratch, `snapshot-${randomUUID()}`);
  const index = join(folder, "index");
  const env = { GIT_INDEX_FILE: index };
  const git: Git = {
    ...repo.git,
    run: (args, options) =>
      repo.git.run(["-c", "core.safecrlf=false", "-c", "core.splitIndex=false", ...args], { ...options, env }),
  };
  await mkdir(folder, { recursive: true });
  try {
    const own = resolve(repo.git.cwd, await repo.git.run(["rev-parse", "--git-path", "index"]));
    await ifExists(cp(own, index, { preserveTimestamps: true }));
    const changed = parseDifferences(await git.run(["diff-index", "--raw", "-z", base]));
    await git.run(["add", "--all", "--sparse"]);
    await unstageUntouched(git, base, changed);
    const tree = await git.run(["write-tree"]);
    return await commitTree(await withIdentity(repo.git, "bmad-swarm"), tree, {
      parents: [base],
      message: "The checkout",
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

interface Claim extends PlanHome {
  task: PlanTask;
  stored: StoredPlan;
  base?: string | undefined;
}

/** What a task has changed in the checkout, less what our own commands have written there. */
export async function loadCheckoutChange(
  repo: Repo,
  claim: Claim,
): Promise<Pick<TaskChange, "base" | "commit" | "files" | "patch" | "plans" | "excused">> {
  const { task, stored, stream } = claim;
  const records = stream ? [stream.evidenceFolder] : recordFiles(stored);
  const base = await baseOf(repo.git.at(repo.root), claim.base, stream ? records : [...planFiles(stored), ...records]);
  const commit = await snapshotCheckout(repo, base);
  const { files, patch } = await loadDiff(repo, { base, commit });

  // Stories that were completed since the base, and not yet committed, have rightly changed their status.
  const completed = stored.plan.stories.filter(({ id, status }) => status === "done" && stored.evidence[id]);
  // BMAD 7's own skills take a ticket as far as `built`, and leave `done` to us.
  const underway = stored.plan.stories.filter((story) => story.ticket && isUnfinished(story));
  const storyFiles = new Set([
    ...completed.map(({ storyFile }) => storyFile?.path),
    ...stored.plan.stories.map(({ ticket }) => ticket?.planPath),
  ]);
  const added = files.filter(({ change }) => change === "added").map(({ path }) => path);
  const notWork = new Set([
    ...findProtected(added, { also: claim.settings.program ?? [] }),
    ...added.filter((path) => classifyFile(path) === "agent-settings"),
    ...stored.files.filter((path) => added.includes(path)),
  ]);
  const own = files.filter(
    ({ path }) =>
      isInside(path, ".") &&
      !storyFiles.has(path) &&
      !notWork.has(path) &&
      !GENERATED.test(path) &&
      !records.some((at) => isWithin(path, at)),
  );
  const plans =
    stream || !task.story ? undefined : { before: await loadPlanFrom(await filesAt(repo, base), claim), after: stored };
  const excused = ["the sprint file", ...[...completed, ...underway].map(({ id }) => `the status of ${id}`)];
  return { base, commit, files: own, patch, plans, excused };
}

async function baseOf(git: Git, given: string | undefined, planPaths: string[]): Promise<string> {
  const commit = await resolveCommit(git, given ?? "HEAD");
  if (commit === undefined) {
    const message = given === undefined ? "The repository has no commit." : `"${given}" is not a commit.`;
    throw new BmadError("unknown-ref", message, {
      hint: "Commit the plan first, or name a commit with --base.",
      kind: "usage",
    });
  }
  if (given !== undefined) return commit;
  const paths = [...planPaths, "swarm.yaml", ".claude"];
  return (await git.run(["--literal-pathspecs", "rev-list", "-1", commit, "--", ...paths])) || commit;
}

const NO_CREW: Crew = {
  member: (role) => Promise.reject(new Error(`A gate outside a run asked for the ${role}.`)),
  permissions: () => [],
};

/**
 * Calls `work` with a runner of gates' jobs. A command on `snapshot` runs in the user's checkout, which is set up
 * already, unless that is sparse or the command needs a sandbox or services. Any other gets a checkout of its own.
 */
export async function withCheckoutJobs<T>(
  repo: Repo,
  {
    settings,
    launcher,
    signal = new AbortController().signal,
  }: {
    settings: JobSettings;
    launcher?: Launcher | undefined;
    signal?: AbortSignal | undefined;
  },
  snapshot: string,
  work: (run: JobRunner) => Promise<T>,
): Promise<T> {
  const name = `checkout-${randomUUID()}`;
  const committing = { ...repo, git: await withIdentity(repo.git, "bmad-swarm") };
  const executor = await openLocalExecutor({ repo: committing, crew: NO_CREW, launcher, name });
  const { timeoutMs, services, prepare } = settings;

  async function run({ timeoutMs: own, ...request }: CommandRequest): Promise<CommandResult> {
    const isSparse = async (): Promise<boolean> =>
      (await repo.git.run(["config", "--type=bool", "--default=false", "core.sparseCheckout"])) === "true";
    if (request.commit !== snapshot || request.overlay || launcher || services || prepare || (await isSparse())) {
      const job = {
        ...request,
        ...jobSettings(settings),
        commandTimeoutMs: own,
        log: { task: name, attempt: 1, step: "test" },
      } as const;
      return executor.runCommand(job, { signal, onProcess() {}, onUsage() {} });
    }
    const reports = join(repo.scratch, name, "reports");
    return runCommand({
      ...request,
      cwd: repo.root,
      env: { ...repo.env, ...settings.env, BMAD_SLOT: "0" },
      timeoutMs: own ?? timeoutMs,
      signal,
      reports,
      now: repo.now,
    });
  }

  try {
    return await work(jobRunner(repo, run, executor));
  } finally {
    await executor.close();
  }
}

import type { Checks, FailedCheck } from "./forge.js";
import type { GitHubClient } from "./github-client.js";
import { unless } from "./http.js";
import { checksOfStatuses } from "./statuses.js";

interface Repository {
  owner: string;
  repo: string;
}

/** A job of Actions, or another app's check run. A job is a check run too, under the same id. */
interface Job {
  id: number | bigint;
  name: string;
  status: string | null;
  conclusion: string | null;
  html_url: string | null;
  summary?: string;
  hasLog: boolean;
}

const LOG_LINES = 150;
const FAILED = new Set(["failure", "timed_out", "startup_failure"]);
const PASSED = new Set(["success", "neutral", "skipped"]);

/** Reads Actions, check runs and statuses. A fine-grained token can never read a private repository's check runs. */
export async function loadChecks(client: GitHubClient, at: Repository, ref: string): Promise<Checks> {
  const { paginate } = client;
  const all = { ...at, per_page: 100 };
  const statuses = await unless([403], paginate("GET /repos/{owner}/{repo}/commits/{ref}/statuses", { ...all, ref }));
  const runs = await unless([403, 404], paginate("GET /repos/{owner}/{repo}/actions/runs", { ...all, head_sha: ref }));
  const checkRuns = await unless(
    [403],
    paginate("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...all, ref }),
  );

  // In both lists the newest comes first, and takes the place of the others of its name.
  const checks = checksOfStatuses(latest(statuses, ({ context }) => context));
  if (!statuses) checks.hidden.push("commit statuses");
  if (!runs) checks.hidden.push("Actions");
  if (!checkRuns) checks.hidden.push("check runs");

  async function add(jobs: Job[], rerunId?: number): Promise<void> {
    const hasFailure = jobs.some(({ conclusion }) => FAILED.has(conclusion ?? ""));
    for (const job of jobs) {
      const { name, status, conclusion } = job;
      if (status !== "completed") checks.pending.push(name);
      else if (FAILED.has(conclusion ?? "")) checks.failed.push({ ...failureOf(client, at, job), rerunId });
      else if (conclusion === "cancelled" && (await timedOut(client, at, job, hasFailure))) {
        checks.failed.push({ ...failureOf(client, at, { ...job, summary: "It ran out of time." }), rerunId });
      } else if (!PASSED.has(conclusion ?? "")) checks.inconclusive.push(name);
    }
  }

  for (const run of latest(runs, ({ workflow_id, event }) => `${workflow_id} ${event}`)) {
    const whole = { ...run, name: run.name ?? run.path, hasLog: false };
    if (run.status !== "completed" || PASSED.has(run.conclusion ?? "")) {
      await add([whole]);
      continue;
    }
    const run_id = Number(run.id);
    const jobs = await paginate("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", { ...all, run_id });
    if (jobs.some(({ conclusion }) => !PASSED.has(conclusion ?? ""))) {
      await add(
        jobs.map((job) => ({ ...job, hasLog: true })),
        run.run_attempt === 1 ? run_id : undefined,
      );
    } else if (FAILED.has(run.conclusion ?? "")) {
      const loadOutput = (): Promise<string> => Promise.resolve(`${run.path} could not start, and may be invalid.`);
      checks.failed.push({ name: whole.name, url: run.html_url, loadOutput });
    } else checks.inconclusive.push(whole.name);
  }
  const others = (checkRuns ?? []).map(({ output, app, ...run }) => ({
    ...run,
    summary: [output.title, output.summary, output.text].filter(Boolean).join("\n"),
    hasLog: app?.slug === "github-actions",
  }));
  await add(others.filter(({ hasLog }) => !(hasLog && runs)));
  return checks;
}

function latest<T>(newestFirst: T[] | undefined, nameOf: (item: T) => string): T[] {
  return [...new Map(newestFirst?.toReversed().map((item) => [nameOf(item), item])).values()];
}

/**
 * A job that passes its time limit ends as cancelled, and only its annotations say why. Where those cannot be read, it
 * counts as timed out unless a failure beside it explains it, as in a matrix that fails fast.
 */
async function timedOut(client: GitHubClient, at: Repository, job: Job, besideFailure: boolean): Promise<boolean> {
  const notes = await annotationsOf(client, at, job);
  return notes?.length
    ? notes.some((note) => /exceeded the maximum execution time/.test(note))
    : job.hasLog && !besideFailure;
}

async function annotationsOf({ paginate }: GitHubClient, at: Repository, { id }: Job): Promise<string[] | undefined> {
  const route = "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations";
  const notes = await unless([403, 404], paginate(route, { ...at, per_page: 100, check_run_id: Number(id) }));
  return notes?.map(({ path, start_line, message }) => `${path}:${start_line}: ${message}`);
}

function failureOf(client: GitHubClient, at: Repository, job: Job): FailedCheck {
  return {
    name: job.name,
    url: job.html_url ?? "",
    async loadOutput() {
      const notes = (await annotationsOf(client, at, job)) ?? [];
      const log = job.hasLog && (await endOfLog(client, at, Number(job.id)));
      return [job.summary, ...notes, log].filter(Boolean).join("\n");
    },
  };
}

/** A job of GitHub Actions says little outside its log. What follows its last error is only the clearing up. */
async function endOfLog({ request }: GitHubClient, at: Repository, job_id: number): Promise<string> {
  const route = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs";
  const log = await unless([403, 404, 410], request(route, { ...at, job_id }));
  const lines = (typeof log?.data === "string" ? log.data : "").split("\n").map((line) => line.replace(/^\S+Z /, ""));
  const end = lines.findLastIndex((line) => line.startsWith("##[error]")) + 1 || lines.length;
  return lines.slice(Math.max(0, end - LOG_LINES), end).join("\n");
}

/** How a job ends. As on GitHub, one that ran out of time is `cancelled`, and only an annotation says why. */
export type Ending = "success" | "running" | "timeout" | "cancelled" | { fails: string };

const NOTES = {
  timeout: "The job has exceeded the maximum execution time of 10m0s",
  cancelled: "The strategy configuration was canceled because another job failed",
};

/** GitHub Actions, for the mock. Its routes are below `repo`. */
export function mockActions(repo: string, logUrl: (id: string) => string) {
  const runs = [];
  const jobs = new Map();
  const reruns: number[] = [];

  function attempt(run) {
    run.run_attempt += 1;
    const endings = run.attempts[run.run_attempt - 1] ?? run.attempts.at(-1);
    run.jobs = Object.entries<Ending>(endings).map(([name, ending]) => {
      const conclusion = { success: "success", running: null, object: "failure" };
      const kind = typeof ending === "string" ? ending : "object";
      const status = ending === "running" ? "in_progress" : "completed";
      const job = { id: 5000 + jobs.size, name, status, conclusion: kind in NOTES ? "cancelled" : conclusion[kind] };
      jobs.set(job.id, { ...job, ending });
      return job;
    });
  }

  function shown(run) {
    const { id, head_sha, run_attempt } = run;
    // A run that has been asked to start again is seen under way once.
    const isRunning = run.looks-- > 0 || run.jobs.some(({ status }) => status !== "completed");
    const conclusion = ["failure", "cancelled"].find((each) => run.jobs.some((job) => job.conclusion === each));
    const state = isRunning
      ? { status: "in_progress", conclusion: null }
      : { status: "completed", conclusion: conclusion ?? "success" };
    return { id, workflow_id: id, name: "CI", event: "pull_request", head_sha, run_attempt, ...state };
  }

  const runsOn = (sha) => runs.filter(({ head_sha }) => head_sha === sha);
  const runOf = (id) => runs.find((run) => run.id === Number(id));
  return {
    /** The ids of the runs that were asked to run again. */
    reruns,
    /** Each of `attempts` says how the jobs end, by name. The last holds for all later attempts. */
    runWorkflow: (head_sha: string, ...attempts: Record<string, Ending>[]) => {
      attempt(runs[runs.push({ id: 900 + runs.length, head_sha, attempts, run_attempt: 0, looks: 0 }) - 1]);
    },
    logOf(id: number) {
      const { ending } = jobs.get(id);
      const [output, error] = ending.fails
        ? [ending.fails, "Exit code 1."]
        : ["Working", "The operation was canceled."];
      return `2026-01-01T00:00:00Z Runner ${id}\n2026-01-01T00:00:00Z ${output}\n2026-01-01T00:00:01Z ##[error]${error}\nCleaning up\n`;
    },
    routes: {
      [`GET ${repo}/actions/runs`]: (_, query) => [
        200,
        runsOn(query.get("head_sha")).map(shown).reverse(),
        "workflow_runs",
      ],
      [`GET ${repo}/actions/runs/{run_id}/jobs`]: ([id]) => [200, runOf(id).jobs, "jobs"],
      [`POST ${repo}/actions/runs/{run_id}/rerun-failed-jobs`]: ([id]) => {
        reruns.push(Number(id));
        attempt(Object.assign(runOf(id), { looks: 1 }));
        return [201, {}];
      },
      [`GET ${repo}/actions/jobs/{job_id}/logs`]: ([id]) => [302, logUrl(id)],
      [`GET ${repo}/commits/{ref}/check-runs`]: ([sha]) => [
        200,
        runsOn(sha).flatMap((run) => run.jobs.map((job) => ({ ...job, app: { slug: "github-actions" } }))),
        "check_runs",
      ],
      [`GET ${repo}/check-runs/{check_run_id}/annotations`]: ([id]) => {
        const message = NOTES[jobs.get(Number(id)).ending];
        return [200, message ? [{ path: ".github", message }] : []];
      },
    },
  };
}

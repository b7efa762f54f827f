import type { RunSummary } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useRun, useRuns } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { Notice } from "../ui/notice.js";

export interface Failure {
  run: string;
  status: "failed" | "blocked";
}

/** By story: those that the latest run to take them on could not build. `runs` are newest first. */
export function findFailures(runs: RunSummary[]): Map<string, Failure> {
  const failures = new Map<string, Failure>();
  for (const { id: run, stories, discarded } of runs.toReversed()) {
    for (const { id, status } of stories) {
      if (!discarded && (status === "failed" || status === "blocked")) failures.set(id, { run, status });
      else failures.delete(id);
    }
  }
  return failures;
}

/** The plan's status cannot tell of a failure, since a run records only what lands. */
export function useFailures(): (story: { id: string; status: string }) => Failure | undefined {
  const place = usePlace();
  const failures = findFailures(useRuns(place).data?.runs.filter(({ stream }) => stream === place.stream) ?? []);
  return ({ id, status }) => (status === "done" || status === "dropped" ? undefined : failures.get(id));
}

export function FailureNotice({ story, failure: { run, status } }: { story: string; failure: Failure }): ReactNode {
  const place = usePlace();
  const task = useRun(place.project, run).data?.tasks.find((each) => each.story === story && each.state === status);
  const reason = status === "blocked" ? "It waits for a story that failed." : task?.setbacks.at(-1)?.reason;
  const link = (
    <Link className="button" to={`${pageOf(place, "runs", run)}?${new URLSearchParams({ story })}`}>
      See the run
    </Link>
  );
  return (
    <Notice state={status} title="The last run could not build it." action={link}>
      {reason?.split("\n")[0]}
    </Notice>
  );
}

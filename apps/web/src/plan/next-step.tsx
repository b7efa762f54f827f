import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useRuns } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { Notice } from "../ui/notice.js";

export function NextStep({ status: { nextStep } }: { status: StatusResult }): ReactNode {
  const place = usePlace();
  const running = useRuns(place).data?.runs.find(
    ({ status, stream }) => status === "running" && stream === place.stream,
  );
  if (!running) {
    const isFinished = nextStep.action === "none";
    return (
      <Notice state={isFinished ? "done" : "in-progress"} title={`${isFinished ? "" : "Next: "}${nextStep.summary}`} />
    );
  }
  const watch = (
    <Link className="button" to={pageOf(place, "runs", running.id)}>
      Watch it
    </Link>
  );
  return <Notice state="running" title="A run is under way." action={watch} />;
}

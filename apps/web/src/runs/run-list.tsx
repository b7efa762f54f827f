import type { RunSummary } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { pageOf, usePlace } from "../place.js";
import { moment } from "../ui/format.js";
import { StoryMeter } from "../ui/meter.js";
import { RunBadge } from "./run-badge.js";
import { costOf, runTitle, storyTally } from "./run-summary.js";

export function RunList({ runs }: { runs: RunSummary[] }): ReactNode {
  const { project } = usePlace();
  return (
    <ul className="rows">
      {runs.map((run) => (
        <li key={run.id}>
          <div className="grow">
            <Link className="cover clamp" to={pageOf({ project, stream: run.stream }, "runs", run.id)}>
              {runTitle(run)}
            </Link>
            <small>{[run.stream, moment(run.startedAt), costOf(run)].filter(Boolean).join(" · ")}</small>
          </div>
          <StoryMeter {...storyTally(run)} />
          <RunBadge run={run} />
        </li>
      ))}
    </ul>
  );
}

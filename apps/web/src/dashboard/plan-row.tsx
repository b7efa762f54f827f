import { counted } from "@bmad/core";
import type { PlanSummary, RunSummary } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Place, pageOf } from "../place.js";
import { RunBadge } from "../runs/run-badge.js";
import { cost, words } from "../ui/format.js";
import { StoryMeter } from "../ui/meter.js";
import { Badge, toneOf } from "../ui/state.js";

interface PlanRowProps {
  place: Place;
  description?: string;
  progress: PlanSummary;
  /** The run whose work waits to be merged, and so is not yet counted as done. */
  unmergedRun?: string;
  activity: { costUsd: number; unpriced: boolean; lastRun: RunSummary | null };
}

export function PlanRow({
  place,
  description,
  progress,
  unmergedRun,
  activity: { costUsd, unpriced, lastRun },
}: PlanRowProps): ReactNode {
  const { phase, phases, stories, findings, problem } = progress;
  return (
    <li className="plan-row">
      <div>
        <div className="row">
          <Link className="cover" to={pageOf(place)}>
            {place.stream ?? "Trunk"}
          </Link>
          {findings.error > 0 && <Badge state="error">{counted(findings.error, "error")}</Badge>}
          {stories.stale > 0 && <Badge state="stale">{stories.stale} stale</Badge>}
        </div>
        <small className={problem ? undefined : "clip"}>
          {problem ?? (place.stream === null ? "The plan in the repository" : description)}
        </small>
      </div>
      <div>
        {phases.find(({ id }) => id === phase)?.title ?? <span className="muted">Not started</span>}
        <span className="phase-bar" role="img" aria-label={phases.map(describe).join(", ") || "No phases"}>
          {phases.map((each) => (
            <span key={each.id} className={toneOf(each.state)} title={describe(each)} />
          ))}
        </span>
      </div>
      <StoryMeter {...stories} />
      {lastRun ? (
        <Link className="over" to={pageOf(place, "runs", lastRun.id)}>
          {lastRun.id === unmergedRun ? <Badge state="waiting">Not merged</Badge> : <RunBadge run={lastRun} />}
        </Link>
      ) : (
        <span className="muted">No runs</span>
      )}
      <span className={costUsd > 0 ? undefined : "muted"}>{cost(costUsd, unpriced, "Not reported")}</span>
    </li>
  );
}

function describe({ title, state }: PlanSummary["phases"][number]): string {
  return `${title}: ${words(state)}`;
}

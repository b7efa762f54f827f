import { counted } from "@bmad/core";
import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { pageOf, usePlace } from "../place.js";

export function PlanFigures({ status: { counts, stories, findings } }: { status: StatusResult }): ReactNode {
  const place = usePlace();
  const [done, dropped] = ["done", "dropped"].map((wanted) => stories.filter(({ status }) => status === wanted).length);
  const stale = stories.filter((story) => story.stale).length;
  const tally = [`${done} done`, stale && `${stale} stale`, dropped && `${dropped} dropped`].filter(Boolean).join(", ");
  const figures: [view: string, label: string, value: number, note: string][] = [
    ["trace", "Functional requirements", counts.requirements, `${counted(counts.epics, "epic")} in the plan`],
    ["stories", "Stories", stories.length, tally],
    ["documents", "Errors at the gates", findings.error, counted(findings.warning, "warning")],
  ];
  return (
    <ul className="figures">
      {figures.map(([view, label, value, note]) => (
        <li key={view} className="card pad">
          <Link className="cover" to={pageOf(place, view)}>
            {label}
          </Link>
          <strong>{value}</strong>
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}

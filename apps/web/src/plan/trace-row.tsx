import type { TraceResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { documentPage, type Place, pageOf, usePlace } from "../place.js";
import { words } from "../ui/format.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";

type Story = TraceResult["stories"][number];

const EVIDENCE = { passed: "tests passed", untested: "not tested", stale: "stale", none: "no evidence" };

interface TraceRowProps {
  requirement: TraceResult["requirements"][number];
  stories: Story[];
}

export function TraceRow({ requirement, stories }: TraceRowProps): ReactNode {
  const { id, text, file, line, via, epics, state } = requirement;
  const place = usePlace();
  return (
    <tr>
      <th scope="row">
        <Link to={documentPage(place, file, line)}>{id}</Link>
      </th>
      <td>
        <Prose>{text}</Prose>
      </td>
      <td>
        <div className="row tight">
          {stories.map((story, index) => (
            <Link
              key={index}
              to={pageOfStory(place, story)}
              title={`${story.title}: ${words(story.status)}, ${EVIDENCE[story.evidence]}`}
            >
              <Badge state={lookOf(story)}>
                {story.id}
                {story.evidence !== "none" && ` · ${EVIDENCE[story.evidence]}`}
              </Badge>
            </Link>
          ))}
        </div>
        {via === "epic" && <small>Through epic {epics.join(", ")}</small>}
        {via === null && <span className="muted">None</span>}
      </td>
      <td>
        <Badge state={state === "done" ? "claimed" : state}>{state === "done" ? "Marked done" : words(state)}</Badge>
      </td>
    </tr>
  );
}

function lookOf({ evidence, status }: Story): string {
  if (evidence !== "none") return evidence === "passed" ? "verified" : evidence;
  if (status === "done") return "claimed";
  return status === "ready" ? "backlog" : status;
}

function pageOfStory(place: Place, { id, epic }: Story): string {
  return `${pageOf(place, "stories")}?${new URLSearchParams({ epic, q: id })}`;
}

import type { WaitingItem } from "@bmad/sdk/live";
import { FileCheck2, GitMerge, type LucideIcon, MessageCircleQuestion, RotateCw, Signpost, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { forPage } from "../api/hints.js";
import { artifactPage, pageOf } from "../place.js";
import { Prose } from "../ui/prose.js";
import { StateIcon } from "../ui/state.js";

const KINDS: Record<WaitingItem["kind"], { Icon: LucideIcon; verb: string }> = {
  decision: { Icon: Signpost, verb: "Decide" },
  conversation: { Icon: MessageCircleQuestion, verb: "Answer" },
  approval: { Icon: FileCheck2, verb: "Read and approve" },
  merge: { Icon: GitMerge, verb: "Review and merge" },
  run: { Icon: RotateCw, verb: "See why" },
  unfinished: { Icon: Wrench, verb: "Open" },
};

export function WaitingList({ items }: { items: WaitingItem[] }): ReactNode {
  if (items.length === 0) {
    return (
      <p className="row muted">
        <StateIcon state="done" quiet /> Nothing is waiting for you.
      </p>
    );
  }
  return (
    <section className="card waiting" aria-labelledby="waiting">
      <header>
        <h2 id="waiting">Waiting for you</h2>
      </header>
      <ul className="rows">
        {items.map((item, index) => {
          const { Icon, verb } = KINDS[item.kind];
          return (
            <li key={index}>
              <Icon className="kind" />
              <div className="grow">
                <p className="clamp">
                  <Prose>{item.kind === "run" ? forPage(item.summary) : item.summary}</Prose>
                </p>
                <small>{[item.projectId, item.streamId].filter(Boolean).join(" / ")}</small>
              </div>
              <Link className="button" to={destinationOf(item)}>
                {verb}
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function destinationOf({ projectId, streamId, runId, conversationId, artifact }: WaitingItem): string {
  const place = { project: projectId, stream: streamId };
  if (runId) return pageOf(place, "runs", runId);
  if (conversationId) return pageOf(place, "chats", conversationId);
  return artifact ? artifactPage(place, artifact) : pageOf(place);
}

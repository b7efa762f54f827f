import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsArchived, useRuns } from "../api/queries.js";
import { StartChatDialog } from "../chat/start-chat-dialog.js";
import { artifactPage, pageOf, usePlace } from "../place.js";
import { Button } from "../ui/button.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Notice } from "../ui/notice.js";
import { useStartRun } from "./plan-layout.js";
import { wayOn } from "./way-on.js";

export function NextStep({ status }: { status: StatusResult }): ReactNode {
  const place = usePlace();
  const running = useRuns(place).data?.runs.find((run) => run.status === "running" && run.stream === place.stream);
  if (useIsArchived(place)) return null;
  if (running) {
    const watch = <Go to={pageOf(place, "runs", running.id)}>Watch it</Go>;
    return <Notice state="running" title="A run is under way." action={watch} />;
  }
  const { action, summary } = status.nextStep;
  if (action === "none") return <Notice state="done" title={summary} />;
  return <Notice state="in-progress" title={`Next: ${summary}`} action={<WayOn status={status} />} />;
}

function WayOn({ status }: { status: StatusResult }): ReactNode {
  const place = usePlace();
  const startRun = useStartRun();
  const { artifact } = status.nextStep;
  const phase = status.phases.find(({ id }) => id === status.nextStep.phase);
  switch (wayOn(status)) {
    case "run":
      return (
        <Button look="primary" aria-haspopup="dialog" onClick={startRun}>
          Build with agents
        </Button>
      );
    case "chat":
      return (
        phase && (
          <DialogButton look="primary" dialog={(close) => <StartChatDialog phase={phase} onClose={close} />}>
            Write it with an agent
          </DialogButton>
        )
      );
    case "stories":
      return <Go to={pageOf(place, "stories")}>See the stories</Go>;
    case "changes":
      return <Go to={pageOf(place, "changes")}>See what changed</Go>;
    case "document":
      return <Go to={artifact ? artifactPage(place, artifact) : pageOf(place, "documents")}>Open it</Go>;
    default:
      return null;
  }
}

function Go({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link className="button primary" to={to}>
      {children}
    </Link>
  );
}

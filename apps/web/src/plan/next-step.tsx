import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsArchived, useRuns } from "../api/queries.js";
import { StartChatDialog } from "../chat/start-chat-dialog.js";
import { artifactPage, pageOf, usePlace } from "../place.js";
import { StartRunDialog } from "../runs/start-run-dialog.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Notice } from "../ui/notice.js";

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
  const { action, artifact, phase: phaseId } = status.nextStep;
  const phase = status.phases.find(({ id }) => id === phaseId);
  if (action === "recheck") return <Go to={pageOf(place, "changes")}>See what changed</Go>;
  if (action === "build") {
    return (
      <DialogButton className="button primary" dialog={(close) => <StartRunDialog status={status} onClose={close} />}>
        Build with agents
      </DialogButton>
    );
  }
  if (action === "create" && phase) {
    return (
      <DialogButton className="button primary" dialog={(close) => <StartChatDialog phase={phase} onClose={close} />}>
        Write it with an agent
      </DialogButton>
    );
  }
  return <Go to={artifact ? artifactPage(place, artifact) : pageOf(place, "documents")}>Open it</Go>;
}

function Go({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link className="button primary" to={to}>
      {children}
    </Link>
  );
}

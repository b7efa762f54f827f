import { counted } from "@bmad/core";
import type { StreamDetail } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useAction, useClearError } from "../api/action.js";
import { useStream, useWorktree } from "../api/queries.js";
import { nameOf, planApi, usePlace } from "../place.js";
import { ActionButton } from "../ui/button.js";
import { Card } from "../ui/card.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { ArchiveDialog } from "./archive-dialog.js";

export function StreamCard(): ReactNode {
  return (
    <Card title="This stream">
      <div className="pad stack">
        <Loaded query={useStream(usePlace())}>{(stream) => <Details stream={stream} />}</Loaded>
      </div>
    </Card>
  );
}

function Details({ stream }: { stream: StreamDetail }): ReactNode {
  const { branch } = stream.git;
  const place = usePlace();
  const worktree = useWorktree(place).data ?? stream.git.worktree;
  const changeWorktree = useAction(worktree.exists ? "DELETE" : "POST", planApi(place, "worktree"));
  useClearError(changeWorktree, worktree);
  // A restored stream is about to be redirected from its archive URL, which would lose the result of an action begun
  // there.
  const canChange = stream.status === "active" && place.stream === nameOf(place);
  return (
    <>
      {stream.description && <p>{stream.description}</p>}
      <dl className="facts">
        <dt>Branch</dt>
        <dd>
          {stream.branch ? <code>{stream.branch}</code> : "None"}
          {branch.state !== "none" && (
            <small>
              <Prose>{branch.reason}</Prose>
            </small>
          )}
        </dd>
        <dt>Worktree</dt>
        <dd>
          {worktree.exists ? <code>{stream.worktree}</code> : "None"}
          {worktree.unsaved.length > 0 && <small>{counted(worktree.unsaved.length, "file")} not committed</small>}
          {worktree.obstacle && <small>It {worktree.obstacle}.</small>}
        </dd>
        <dt>Documents</dt>
        <dd>
          <code>{stream.folder}</code>
        </dd>
      </dl>
      <Problem error={changeWorktree.error} />
      {canChange && (
        <div className="row">
          <ActionButton action={changeWorktree}>{worktree.exists ? "Remove worktree" : "Create worktree"}</ActionButton>
          <DialogButton dialog={(close) => <ArchiveDialog stream={stream} onClose={close} />}>Archive…</DialogButton>
        </div>
      )}
    </>
  );
}

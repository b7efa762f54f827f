import type { DashboardProject, WaitingItem } from "@bmad/sdk/live";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { pageOf } from "../place.js";
import { ArchivedStreams } from "../streams/archived-streams.js";
import { NewStreamDialog } from "../streams/new-stream-dialog.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Findings } from "../ui/findings.js";
import { cost } from "../ui/format.js";
import { Menu } from "../ui/menu.js";
import { Notice } from "../ui/notice.js";
import { Collisions } from "./collisions.js";
import { PlanRow } from "./plan-row.js";
import { MoveProjectDialog, RemoveProjectDialog, RenameProjectDialog } from "./project-dialogs.js";

export function ProjectCard({ project, waiting }: { project: DashboardProject; waiting: WaitingItem[] }): ReactNode {
  const { name, repoPath, repoExists, trunk, streams, collisions, costUsd, archivedStreams, diagnostics } = project;
  const [dialog, setDialog] = useState<"rename" | "move" | "remove">();
  const close = (): void => setDialog(undefined);
  const unmergedRunOf = (stream: string | null): string | undefined =>
    waiting.find(({ kind, projectId, streamId }) => kind === "merge" && projectId === name && streamId === stream)
      ?.runId;
  const findings = [...diagnostics, ...(collisions?.diagnostics ?? [])].filter(
    (finding, index, all) => all.findIndex(({ message }) => message === finding.message) === index,
  );
  return (
    <section className="card project" aria-label={name}>
      <header>
        <h2 className="grow">
          <Link to={pageOf({ project: name, stream: null })} title={repoPath}>
            {name}
          </Link>
        </h2>
        {costUsd > 0 && <span className="muted">{cost(costUsd, project.unpriced)} in all</span>}
        <DialogButton dialog={(onClose) => <NewStreamDialog project={name} onClose={onClose} />}>
          <Plus /> New stream
        </DialogButton>
        <Menu
          label={`More for ${name}`}
          items={{
            "Rename…": () => setDialog("rename"),
            "Change folder…": () => setDialog("move"),
            "Remove project…": () => setDialog("remove"),
          }}
        />
      </header>
      <div className="plan-row heads" aria-hidden>
        <span>Stream</span>
        <span>Phase</span>
        <span>Stories done</span>
        <span>Last run</span>
        <span>Cost</span>
      </div>
      <ul>
        <PlanRow
          place={{ project: name, stream: null }}
          progress={trunk}
          activity={trunk}
          unmergedRun={unmergedRunOf(null)}
        />
        {streams.map((stream) => (
          <PlanRow
            key={stream.name}
            place={{ project: name, stream: stream.name }}
            description={stream.description}
            progress={stream.progress}
            activity={stream}
            unmergedRun={unmergedRunOf(stream.name)}
          />
        ))}
      </ul>
      <div className="pad stack optional">
        {!repoExists && (
          <Notice state="error" title={`${repoPath} is not there any more.`}>
            If it has moved, choose Change folder in this project's menu.
          </Notice>
        )}
        {collisions && <Collisions collisions={collisions} />}
        {repoExists && <Findings findings={findings} />}
        {archivedStreams > 0 && <ArchivedStreams project={name} amount={archivedStreams} />}
      </div>
      {dialog === "rename" && <RenameProjectDialog project={project} onClose={close} />}
      {dialog === "move" && <MoveProjectDialog project={project} onClose={close} />}
      {dialog === "remove" && <RemoveProjectDialog project={project} onClose={close} />}
    </section>
  );
}

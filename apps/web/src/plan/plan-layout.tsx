import "./plan.css";
import { Play, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link, NavLink, Outlet } from "react-router";
import { useIsArchived, useStatus } from "../api/queries.js";
import { nameOf, pageOf, usePlace } from "../place.js";
import { StartRunDialog } from "../runs/start-run-dialog.js";
import { ArchivedNotice } from "../streams/archived-notice.js";
import { NewStreamDialog } from "../streams/new-stream-dialog.js";
import { DialogButton } from "../ui/dialog-button.js";
import { PageHeader } from "../ui/page-header.js";

const TABS = {
  documents: "Documents",
  stories: "Stories",
  trace: "Trace",
  changes: "Changes",
  runs: "Runs",
  chats: "Chats",
};

export function PlanLayout(): ReactNode {
  const place = usePlace();
  const { project, stream } = place;
  const status = useStatus(place).data;
  const isArchived = useIsArchived(place);
  return (
    <>
      <PageHeader
        title={nameOf(place) ?? project}
        above={stream !== null && <Link to={pageOf({ project, stream: null })}>{project}</Link>}
      >
        {status && stream === null && (
          <DialogButton dialog={(close) => <NewStreamDialog project={project} onClose={close} />}>
            <Plus /> New stream
          </DialogButton>
        )}
        {status && !isArchived && (
          <DialogButton dialog={(close) => <StartRunDialog status={status} onClose={close} />}>
            <Play /> Start a run
          </DialogButton>
        )}
      </PageHeader>
      <nav className="tabs" aria-label="Views">
        <NavLink to={pageOf(place)} end>
          Overview
        </NavLink>
        {Object.entries(TABS).map(([path, title]) => (
          <NavLink key={path} to={pageOf(place, path)}>
            {title}
          </NavLink>
        ))}
      </nav>
      {stream !== null && <ArchivedNotice />}
      <Outlet key={pageOf(place)} />
    </>
  );
}

import { Button } from "../ui/button.js";
import "./plan.css";
import { Play, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, NavLink, Outlet, useOutletContext } from "react-router";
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

/** Opens the dialog that starts a run. The layout holds it, since the run's start replaces the button that opened it. */
export const useStartRun = (): (() => void) => useOutletContext();

export function PlanLayout(): ReactNode {
  const place = usePlace();
  const { project, stream } = place;
  const status = useStatus(place).data;
  const isArchived = useIsArchived(place);
  const [startingAt, setStartingAt] = useState<string>();
  const startRun = (): void => setStartingAt(pageOf(place));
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
          <Button aria-haspopup="dialog" onClick={startRun}>
            <Play /> Start a run
          </Button>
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
      <Outlet key={pageOf(place)} context={startRun} />
      {status && startingAt === pageOf(place) && (
        <StartRunDialog status={status} onClose={() => setStartingAt(undefined)} />
      )}
    </>
  );
}

import { FolderGit2, GitBranch, LayoutDashboard, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { useDashboard } from "../api/queries.js";
import { type Place, pageOf, usePlace } from "../place.js";
import { StateIcon } from "../ui/state.js";

export function Navigation({ onGo }: { onGo?: () => void }): ReactNode {
  const { waiting = [], projects = [] } = useDashboard().data ?? {};
  const here = usePlace();

  function planLink(place: Place, isRunning: boolean): ReactNode {
    const { project, stream } = place;
    const waits = waiting.some(({ projectId, streamId }) => projectId === project && streamId === stream);
    return (
      <Link
        key={stream}
        to={pageOf(place)}
        className={stream === null ? undefined : "nested"}
        aria-current={here.project === project && here.stream === stream && "page"}
        onClick={onGo}
      >
        {stream === null ? <FolderGit2 /> : <GitBranch />}
        <span className="grow clip">{stream ?? project}</span>
        {(waits || isRunning) && <StateIcon state={waits ? "waiting" : "running"} />}
      </Link>
    );
  }

  return (
    <nav className="navigation" aria-label="Main">
      <NavLink to="/" end onClick={onGo}>
        <LayoutDashboard /> <span className="grow">Dashboard</span>
        {waiting.length > 0 && (
          <span className="badge tone-warn">
            {waiting.length} <span className="unseen">waiting</span>
          </span>
        )}
      </NavLink>
      <NavLink to="/settings" onClick={onGo}>
        <Settings /> Settings
      </NavLink>
      {projects.length > 0 && <p className="eyebrow">Projects</p>}
      {projects.map(({ name: project, trunk, streams }) => (
        <div key={project}>
          {planLink({ project, stream: null }, trunk.lastRun?.status === "running")}
          {streams.map(({ name, lastRun }) => planLink({ project, stream: name }, lastRun?.status === "running"))}
        </div>
      ))}
    </nav>
  );
}

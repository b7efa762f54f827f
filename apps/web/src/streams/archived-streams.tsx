import { counted } from "@bmad/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useArchivedStreams } from "../api/queries.js";
import { pageOf } from "../place.js";
import { moment } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Badge } from "../ui/state.js";

export function ArchivedStreams({ project, amount }: { project: string; amount: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="muted">{counted(amount, "archived stream")}</summary>
      {isOpen && <List project={project} />}
    </details>
  );
}

function List({ project }: { project: string }): ReactNode {
  return (
    <Loaded query={useArchivedStreams(project)}>
      {(streams) => (
        <ul className="rows">
          {streams.map(({ name, ref, folder, outcome, archivedAt }) => (
            <li key={folder}>
              <Link className="grow" to={pageOf({ project, stream: ref })}>
                {name}
              </Link>
              {archivedAt && <small>{moment(archivedAt)}</small>}
              {outcome && <Badge state={outcome} />}
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

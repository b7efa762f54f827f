import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { useRuns } from "../api/queries.js";
import { usePlace } from "../place.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { RunList } from "./run-list.js";

export function RunsPage(): ReactNode {
  return (
    <Loaded query={useRuns(usePlace())}>
      {({ runs }) =>
        runs.length > 0 ? (
          <div className="card">
            <RunList runs={runs} />
          </div>
        ) : (
          <Empty icon={Workflow} title="No runs yet">
            A run builds stories on a branch of its own, and tests and reviews each one. Choose Start a run, above.
          </Empty>
        )
      }
    </Loaded>
  );
}

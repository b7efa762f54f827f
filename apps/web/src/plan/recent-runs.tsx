import type { ReactNode } from "react";
import { useRuns } from "../api/queries.js";
import { usePlace } from "../place.js";
import { RunList } from "../runs/run-list.js";
import { Card } from "../ui/card.js";
import { Loaded } from "../ui/loaded.js";

const MAX_RUNS = 4;

export function RecentRuns(): ReactNode {
  return (
    <Card title="Recent runs">
      <Loaded query={useRuns(usePlace())}>
        {({ runs }) =>
          runs.length > 0 ? <RunList runs={runs.slice(0, MAX_RUNS)} /> : <p className="pad muted">None yet.</p>
        }
      </Loaded>
    </Card>
  );
}

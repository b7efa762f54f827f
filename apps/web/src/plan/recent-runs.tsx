import type { ReactNode } from "react";
import { useRuns } from "../api/queries.js";
import { usePlace } from "../place.js";
import { RunList } from "../runs/run-list.js";
import { Loaded } from "../ui/loaded.js";

const MAX_RUNS = 4;

export function RecentRuns(): ReactNode {
  return (
    <section className="card" aria-labelledby="recent-runs">
      <header>
        <h2 id="recent-runs">Recent runs</h2>
      </header>
      <Loaded query={useRuns(usePlace())}>
        {({ runs }) =>
          runs.length > 0 ? <RunList runs={runs.slice(0, MAX_RUNS)} /> : <p className="pad muted">None yet.</p>
        }
      </Loaded>
    </section>
  );
}

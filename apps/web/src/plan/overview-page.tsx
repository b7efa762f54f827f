import type { ReactNode } from "react";
import { useDashboard, useStatus } from "../api/queries.js";
import { WaitingList } from "../dashboard/waiting-list.js";
import { usePlace } from "../place.js";
import { useRemarks } from "../streams/remarks.js";
import { StreamCard } from "../streams/stream-card.js";
import { Findings } from "../ui/findings.js";
import { Loaded } from "../ui/loaded.js";
import { NextStep } from "./next-step.js";
import { PhaseGraph } from "./phase-graph.js";
import { PlanFigures } from "./plan-figures.js";
import { ProductOverview } from "./product-overview.js";
import { RecentRuns } from "./recent-runs.js";

export function OverviewPage(): ReactNode {
  const place = usePlace();
  const remarks = useRemarks(place);
  const waiting = (useDashboard().data?.waiting ?? []).filter(
    ({ projectId, streamId }) => projectId === place.project && streamId === place.stream,
  );
  return (
    <Loaded query={useStatus(place)}>
      {(status) => (
        <>
          <Findings findings={remarks} />
          {waiting.length > 0 ? <WaitingList items={waiting} /> : <NextStep status={status} />}
          <ProductOverview overview={status.overview ?? []} />
          <PhaseGraph phases={status.phases} />
          <PlanFigures status={status} />
          <div className="columns">
            <RecentRuns />
            {place.stream !== null && <StreamCard />}
          </div>
        </>
      )}
    </Loaded>
  );
}

import type { TraceResult } from "@bmad/sdk";
import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { useTrace } from "../api/queries.js";
import { usePlace } from "../place.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Notice } from "../ui/notice.js";
import { NoMatch, SearchBox, useSearch } from "../ui/search-box.js";
import { Segments } from "../ui/segments.js";
import { useUrlState } from "../ui/url-state.js";
import { PlanErrors } from "./plan-errors.js";
import { type Standing, TraceRow, wordsFor } from "./trace-row.js";

const MEANINGS: Record<Standing, string> = {
  unknown: "",
  uncovered: "No story or epic covers these.",
  deferred: "The plan puts these off until after this release.",
  stale: "These, or their stories, have changed since they were tested.",
  planned: "These have stories, and none has been started.",
  "in-progress": "Some of their stories are started or done.",
  built: "A run has built their stories, and its work is not merged.",
  done: "Their stories are marked done, but some have no recorded tests, or tests that did not prove them.",
  verified: "Their stories are done, and the tests passed against the present wording.",
};

export function TracePage(): ReactNode {
  return (
    <Loaded query={useTrace(usePlace())}>
      {(trace) =>
        trace.requirements.length > 0 ? (
          <Trace trace={trace} />
        ) : (
          <Empty icon={Waypoints} title="No requirements yet">
            Once the PRD has some, this view follows each one to its stories and their test evidence.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Trace({
  trace: { level, requirements, stories, standings, built, diagnostics },
}: {
  trace: TraceResult;
}): ReactNode {
  const [state, setState] = useUrlState("state");
  const matches = useSearch();
  const storiesById = new Map(stories.map((story) => [story.id, story]));
  const filters = (Object.keys(MEANINGS) as Standing[]).flatMap((each): [string, string][] => {
    const { length } = requirements.filter(({ id }) => standings[id] === each);
    return length > 0 || each === state ? [[each, `${wordsFor(each)} ${length}`]] : [];
  });
  const shown = requirements.filter((each) => (!state || standings[each.id] === state) && matches(each.id, each.text));
  return (
    <>
      <PlanErrors diagnostics={diagnostics} />
      {level === "none" && (
        <Notice state="info" title="No epic or story cites a requirement, so what is covered is unknown.">
          Give each epic a line such as `**FRs covered:** FR1, FR2`.
        </Notice>
      )}
      <div className="row">
        <SearchBox label="Find a requirement" />
        <Segments
          label="State"
          value={state}
          onChange={setState}
          options={[["", `All ${requirements.length}`], ...filters]}
        />
        <small>{MEANINGS[state as Standing]}</small>
      </div>
      <div className="card">
        <table className="table trace">
          <thead>
            <tr>
              <th>Id</th>
              <th>Requirement</th>
              <th>Stories and evidence</th>
              <th>State</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((requirement, index) => (
              <TraceRow
                key={index}
                requirement={requirement}
                standing={standings[requirement.id] ?? requirement.state}
                built={built}
                stories={requirement.stories.flatMap((id) => storiesById.get(id) ?? [])}
              />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <NoMatch what="requirement" />}
      </div>
    </>
  );
}

import type { TraceResult } from "@bmad/sdk";
import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { useTrace } from "../api/queries.js";
import { usePlace } from "../place.js";
import { Empty } from "../ui/empty.js";
import { words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Notice } from "../ui/notice.js";
import { findById } from "../ui/search.js";
import { NoMatch, SearchBox } from "../ui/search-box.js";
import { Segments } from "../ui/segments.js";
import { Table } from "../ui/table.js";
import { useUrlState } from "../ui/url-state.js";
import { PlanErrors } from "./plan-errors.js";
import { TraceRow } from "./trace-row.js";
import { countWords, meaningOf } from "./trace-words.js";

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
  trace: { level, requirements, stories, words: wordOf, built, diagnostics },
}: {
  trace: TraceResult;
}): ReactNode {
  const [state, setState] = useUrlState("state");
  const [typed] = useUrlState("q");
  const storiesById = new Map(stories.map((story) => [story.id, story]));
  const filters = countWords(Object.values(wordOf), state).map(([word, amount]): [string, string] => [
    word,
    `${words(word)} ${amount}`,
  ]);
  const matching = findById(typed, requirements).filter(({ id }) => !state || wordOf[id] === state);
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
        <small>{meaningOf(state).text}</small>
      </div>
      <div className="card">
        <Table className="table trace" heads={["Id", "Requirement", "Stories and evidence", "State"]}>
          {matching.map((requirement, index) => (
            <TraceRow
              key={index}
              requirement={requirement}
              word={wordOf[requirement.id] ?? requirement.state}
              built={built}
              stories={requirement.stories.flatMap((id) => storiesById.get(id) ?? [])}
            />
          ))}
        </Table>
        {matching.length === 0 && <NoMatch what="requirement" />}
      </div>
    </>
  );
}

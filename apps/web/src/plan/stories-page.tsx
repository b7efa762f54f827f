import type { StatusResult, StorySummary } from "@bmad/sdk";
import { SquareKanban } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useStatus } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { Capped } from "../ui/capped.js";
import { Empty } from "../ui/empty.js";
import { words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Notice } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { NoMatch, SearchBox } from "../ui/search-box.js";
import { Badge } from "../ui/state.js";
import { useUrlState } from "../ui/url-state.js";
import { EpicOptions } from "./epic-options.js";
import { type Failure, useFailures } from "./failed-story.js";
import { PlanErrors } from "./plan-errors.js";
import { matchesStory } from "./story-search.js";
import { meaningOf } from "./trace-words.js";

const COLUMNS: StorySummary["status"][] = ["backlog", "ready", "in-progress", "review", "done", "dropped"];

export function StoriesPage(): ReactNode {
  return (
    <Loaded query={useStatus(usePlace())}>
      {(status) =>
        status.stories.length > 0 ? (
          <Board status={status} />
        ) : (
          <Empty icon={SquareKanban} title="No stories yet">
            They appear here once the plan has epics. Write them with an agent from the overview.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Board({ status: { stories, epics, waiting, leftOut, diagnostics } }: { status: StatusResult }): ReactNode {
  const place = usePlace();
  const [epic, setEpic] = useUrlState("epic");
  const failureOf = useFailures();
  const [typed] = useUrlState("q");
  const matching = stories.filter(
    (story) => (!epic || story.epic === epic) && matchesStory(typed, story.id, story.title),
  );
  const columns = COLUMNS.filter((column) => column !== "dropped" || stories.some(({ status }) => status === column));
  return (
    <>
      <PlanErrors diagnostics={diagnostics} />
      {waiting && (
        <Notice state="info" title="A story moves to Done here when its run is merged.">
          <Link to={pageOf(place, "runs", waiting.run)}>See the run whose work is not merged yet</Link>
        </Notice>
      )}
      <div className="row">
        <SearchBox label="Find a story" />
        <select aria-label="Epic" value={epic} onChange={({ target }) => setEpic(target.value)}>
          <EpicOptions epics={epics} stories={stories} />
        </select>
      </div>
      {matching.length === 0 && <NoMatch what="story" />}
      <div className="board">
        {columns.map((column) => {
          const own = matching.filter(({ status }) => status === column);
          return (
            <section key={column} aria-label={words(column)}>
              <h2>
                {words(column)} <span className="muted">{own.length}</span>
              </h2>
              <Capped name={column} className="stories" items={own} limit={8}>
                {(story, index) => (
                  <StoryCard
                    key={index}
                    story={story}
                    isBuilt={waiting?.done.includes(story.id)}
                    failure={failureOf(story)}
                    held={leftOut?.find(({ id }) => id === story.id)?.reason}
                  />
                )}
              </Capped>
            </section>
          );
        })}
      </div>
    </>
  );
}

interface StoryCardProps {
  story: StorySummary;
  isBuilt?: boolean;
  failure?: Failure;
  /** Why a run would leave it out. */
  held?: string;
}

function StoryCard({ story, isBuilt, failure, held }: StoryCardProps): ReactNode {
  const { id, title, proofWord, staleReason } = story;
  return (
    <li className="card">
      <div className="row">
        <small className="story-id">{id}</small>
        {isBuilt && <Badge state="in-progress">Built, not merged</Badge>}
        {failure && <Badge state={failure.status} />}
        {held && <Badge state="waiting">On hold</Badge>}
        {staleReason ? (
          <Badge state="stale" />
        ) : (
          proofWord && <Badge state={meaningOf(proofWord).look}>{words(proofWord)}</Badge>
        )}
      </div>
      <Link className="cover" to={pageOf(usePlace(), "stories", id)}>
        <Prose>{title}</Prose>
      </Link>
      {(staleReason || held) && (
        <small>
          <Prose>{staleReason ?? held ?? ""}</Prose>
        </small>
      )}
    </li>
  );
}

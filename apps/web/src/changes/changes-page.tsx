import "./changes.css";
import type { RecentImpact, StorySummary } from "@bmad/sdk";
import { FileDiff, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsArchived, useRecentImpact, useStale, useStatus } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { Capped } from "../ui/capped.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Empty } from "../ui/empty.js";
import { count, moment, words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";
import { useUrlState } from "../ui/url-state.js";
import { type Change, gatherChanges } from "./changes.js";
import { RebuildDialog } from "./rebuild-dialog.js";
import { Rewording } from "./rewording.js";

export function ChangesPage(): ReactNode {
  const place = usePlace();
  const [stale, recent] = [useStale(place), useRecentImpact(place, useUrlState("since")[0])];
  return (
    <Loaded query={useStatus(place)}>
      {({ stories, waiting }) => (
        <Loaded query={stale}>
          {(outdated) => (
            <Loaded query={recent}>
              {(impact) => (
                <Changes
                  changes={gatherChanges(outdated, impact, stories)}
                  impact={impact}
                  built={waiting?.done ?? []}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

interface ChangesProps {
  changes: Change[];
  impact: RecentImpact;
  /** The stories that wait on a run's branch. */
  built: string[];
}

function Changes({ changes, impact: { since, revisions }, built }: ChangesProps): ReactNode {
  const [, setSince] = useUrlState("since");
  const isArchived = useIsArchived(usePlace());
  const finished = [...new Set(changes.flatMap(({ stories }) => stories))].filter(
    ({ id, status }) => status === "done" && !built.includes(id),
  );
  return (
    <div className="stack measure">
      <div className="row">
        {since && (
          <label className="row grow since">
            <span className="muted">Compared with</span>
            <select value={since} onChange={({ target }) => setSince(target.value)}>
              {revisions.map(({ commit, date, subject }) => (
                <option key={commit} value={commit}>
                  {moment(date)}: {subject}
                </option>
              ))}
            </select>
          </label>
        )}
        {finished.length > 0 && !isArchived && (
          <DialogButton
            className="button primary"
            dialog={(close) => <RebuildDialog stories={finished} onClose={close} />}
          >
            <RefreshCw /> Rebuild {count(finished.length, "story", "stories")}
          </DialogButton>
        )}
      </div>
      {changes.length === 0 ? (
        <Empty icon={FileDiff} title="No requirement has changed">
          When one does, its old and new wording appear here, with the stories that it touches.
        </Empty>
      ) : (
        <Capped name="changes" className="stack" items={changes} limit={20}>
          {(change, index) => <ChangeCard key={index} change={change} built={built} />}
        </Capped>
      )}
    </div>
  );
}

function ChangeCard({
  change: { id, change, before, after, stories },
  built,
}: {
  change: Change;
  built: string[];
}): ReactNode {
  const place = usePlace();
  return (
    <li className="card">
      <header>
        <h2 className="grow">{id ?? "Their own title or criteria"}</h2>
        <span className="badge tone-neutral">{words(change)}</span>
      </header>
      {id && (
        <div className="pad stack tight">
          <Rewording before={before} after={after} />
          {before === null && change !== "added" && <small>Its old wording is in no commit.</small>}
        </div>
      )}
      <ul className={`rows ${id && stories.length > 0 ? "touched" : ""}`}>
        {stories.map((story) => (
          <li key={story.id}>
            <Link className="grow" to={pageOf(place, "stories", story.id)}>
              {story.id} <Prose>{story.title}</Prose>
            </Link>
            {built.includes(story.id) ? <Badge state="built">Built, not merged</Badge> : <StoryBadge story={story} />}
          </li>
        ))}
      </ul>
    </li>
  );
}

function StoryBadge({ story: { stale, status } }: { story: StorySummary }): ReactNode {
  if (stale) return <Badge state="stale" />;
  return status === "done" ? <Badge state="warning">Done, with no evidence</Badge> : <Badge state={status} />;
}

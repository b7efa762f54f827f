import { counted } from "@bmad/core";
import "./changes.css";
import type { StorySummary } from "@bmad/sdk";
import { FileDiff, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsArchived, useRecentImpact, useStale, useStatus } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { Capped } from "../ui/capped.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Empty } from "../ui/empty.js";
import { Findings } from "../ui/findings.js";
import { moment, words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";
import { useUrlState } from "../ui/url-state.js";
import { gatherChanges, type RequirementChange } from "./changes.js";
import { RebuildDialog } from "./rebuild-dialog.js";
import { Rewording } from "./rewording.js";

export function ChangesPage(): ReactNode {
  const place = usePlace();
  const [stale, recent] = [useStale(place), useRecentImpact(place, useUrlState("since")[0])];
  return (
    <div className="stack measure">
      <Since />
      <Loaded query={useStatus(place)}>
        {({ stories, waiting }) => (
          <Loaded query={stale}>
            {(outdated) => (
              <Loaded query={recent}>
                {(impact) => (
                  <>
                    <Findings findings={impact.diagnostics} />
                    <Changes changes={gatherChanges(outdated, impact, stories)} built={waiting?.done ?? []} />
                  </>
                )}
              </Loaded>
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}

/** It stays when the chosen commit cannot be compared, so that another can be chosen. */
function Since(): ReactNode {
  const [since, setSince] = useUrlState("since");
  const revisions = useRecentImpact(usePlace(), "").data?.revisions ?? [];
  if (revisions.length === 0) return null;
  return (
    <label className="row since">
      <span className="muted">Show</span>
      <select value={since} onChange={({ target }) => setSince(target.value)}>
        <option value="">The last change, and all that are not built</option>
        {revisions.map(({ commit, date, subject }) => (
          <option key={commit} value={commit}>
            Since {moment(date)}: {subject}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChangesProps {
  changes: RequirementChange[];
  /** The stories that wait on a run's branch. */
  built: string[];
}

function Changes({ changes, built }: ChangesProps): ReactNode {
  const isArchived = useIsArchived(usePlace());
  const finished = [...new Set(changes.flatMap(({ stories }) => stories))].filter(
    ({ id, status }) => status === "done" && !built.includes(id),
  );
  return (
    <>
      {finished.length > 0 && !isArchived && (
        <div>
          <DialogButton look="primary" dialog={(close) => <RebuildDialog stories={finished} onClose={close} />}>
            <RefreshCw /> Rebuild {counted(finished.length, "story", "stories")}
          </DialogButton>
        </div>
      )}
      {changes.length === 0 ? (
        <Empty icon={FileDiff} title="No requirement has changed">
          When one does, its old and new wording appear here, with the stories that it touches.
        </Empty>
      ) : (
        <Capped name="changes" className="stack" items={changes} limit={20}>
          {(change, index) => <ChangeCard key={index} change={change} built={built} />}
        </Capped>
      )}
    </>
  );
}

function ChangeCard({
  change: { id, change, before, after, stories },
  built,
}: {
  change: RequirementChange;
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

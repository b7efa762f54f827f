import type { StoryDetail } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { StoryScenarios } from "../acceptance/scenarios.js";
import { useRuns, useStatus, useStory } from "../api/queries.js";
import { documentPage, pageOf, usePlace } from "../place.js";
import { Proof } from "../proof/proof.js";
import { Card } from "../ui/card.js";
import { fileName, moment } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Notice } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";
import { FailureNotice, useFailures } from "./failed-story.js";
import { PlanErrors } from "./plan-errors.js";

export function StoryPage(): ReactNode {
  const { story: id = "" } = useParams();
  return <Loaded query={useStory(usePlace(), id)}>{(story) => <Story story={story} />}</Loaded>;
}

function Story({ story }: { story: StoryDetail }): ReactNode {
  const { id, title, status, hold, criteria, sources, requirements, staleReason, statusErrors, evidence } = story;
  const place = usePlace();
  const waiting = useStatus(place).data?.waiting;
  const failure = useFailures()(story);
  return (
    <div className="stack measure">
      <div className="stack tight">
        <div className="row">
          <h2 className="story-title">
            Story {id}: <Prose>{title}</Prose>
          </h2>
          <Badge state={statusErrors.length > 0 ? "unknown" : (failure?.status ?? status)} />
        </div>
        <small className="row">
          {sources.map(({ file, line }) => (
            <Link key={file} to={documentPage(place, file, line)}>
              {fileName(file)}
            </Link>
          ))}
        </small>
      </div>
      <PlanErrors diagnostics={statusErrors} />
      {failure && <FailureNotice story={id} failure={failure} />}
      {hold && <Notice state="waiting" title={hold.reason} />}
      {staleReason && (
        <Notice state="stale" title={`Since it was built, ${staleReason}.`}>
          <Link to={pageOf(place, "changes")}>See what changed</Link>
        </Notice>
      )}
      {waiting?.done.includes(id) && (
        <Notice state="built" title="Built, not merged">
          <Link to={`${pageOf(place, "runs", waiting.run)}?${new URLSearchParams({ story: id, part: "proof" })}`}>
            See its proof in the run
          </Link>
        </Notice>
      )}
      {evidence && <Evidence evidence={evidence} isStale={staleReason !== null} />}
      {!staleReason && <StoryScenarios story={story} />}
      {(!evidence?.proof || staleReason) && <Criteria criteria={criteria} />}
      {requirements.length > 0 && (
        <Card title="Requirements">
          <ul className="rows">
            {requirements.map(({ id, text, file, line }) => (
              <li key={id}>
                <Link to={documentPage(place, file, line)}>{id}</Link>
                <p className="grow">
                  <Prose>{text}</Prose>
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

function Evidence({
  evidence,
  isStale,
}: {
  evidence: NonNullable<StoryDetail["evidence"]>;
  isStale: boolean;
}): ReactNode {
  const { story, run, completedAt, tests, proof } = evidence;
  const place = usePlace();
  // Evidence travels with the repository, and a run's journal does not.
  const hasRun = useRuns(place).data?.runs.some(({ id }) => id === run);
  return (
    <section className="card" aria-label="Proof">
      <header>
        <h2 className="grow">{isStale ? "Proof, of its earlier wording" : "Proof"}</h2>
        <small>{moment(completedAt)}</small>
        {hasRun && <Link to={`${pageOf(place, "runs", run)}?${new URLSearchParams({ story })}`}>See the run</Link>}
      </header>
      <div className="pad stack">
        {proof ? (
          <Proof proof={proof} />
        ) : (
          <Notice
            state={tests ? "tested" : "untested"}
            title={tests ? `\`${tests.command}\` passed.` : "No tests were run."}
          >
            Whether any test needs this story's code was not measured.
          </Notice>
        )}
      </div>
    </section>
  );
}

function Criteria({ criteria }: Pick<StoryDetail, "criteria">): ReactNode {
  return (
    <Card title="Acceptance criteria">
      {criteria.length === 0 && <p className="pad muted">The plan gives none for this story.</p>}
      <ol className="rows">
        {criteria.map((text, index) => (
          <li key={index}>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Elapsed } from "../ui/elapsed.js";
import { moment, money } from "../ui/format.js";
import { StoryMeter } from "../ui/meter.js";
import { Notice } from "../ui/notice.js";
import { PullRequestNotice } from "./pull-request.js";
import { RunActions } from "./run-actions.js";
import { RunBadge } from "./run-badge.js";
import { runTitle, storyTally } from "./run-summary.js";

export function RunHeader({ run }: { run: RunView }): ReactNode {
  const { status, reason, merge, branch, costUsd, budgetUsd, startedAt, endedAt, interrupted, decisions } = run;
  return (
    <>
      <div className="run-header">
        <div className="grow">
          <div className="row">
            <h2 className="clamp">{runTitle(run)}</h2>
            <span role="status">
              <RunBadge run={run} />
            </span>
          </div>
          <small>
            {moment(startedAt)} · {branch}
          </small>
        </div>
        <dl className="stats">
          <div>
            <dt>Stories done</dt>
            <dd>
              <StoryMeter {...storyTally(run)} />
            </dd>
          </div>
          <div>
            <dt>Time</dt>
            <dd>{interrupted ? "Unknown" : <Elapsed from={startedAt} to={endedAt} />}</dd>
          </div>
          <div>
            <dt>Cost</dt>
            <dd>
              {money(costUsd)}
              {budgetUsd !== null && ` of ${money(budgetUsd)}`}
            </dd>
          </div>
        </dl>
        <RunActions run={run} />
      </div>
      {reason && decisions.length === 0 && <Notice state={status} title={reason} />}
      <PullRequestNotice run={run} />
      {merge?.merged === false && (
        <Notice state="warning" title="Not merged">
          {merge.reason}
        </Notice>
      )}
    </>
  );
}

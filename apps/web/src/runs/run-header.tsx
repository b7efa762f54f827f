import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { forPage } from "../api/hints.js";
import { moment, money, timeOf } from "../ui/format.js";
import { StoryMeter } from "../ui/meter.js";
import { Notice } from "../ui/notice.js";
import { MergeNotice } from "./merge-notice.js";
import { PullRequestNotice } from "./pull-request.js";
import { RunActions } from "./run-actions.js";
import { RunBadge } from "./run-badge.js";
import { costOf, runTitle, storyTally } from "./run-summary.js";
import { Worked } from "./timeline/worked.js";

export function RunHeader({ run }: { run: RunView }): ReactNode {
  const { status, reason, branch, budgetUsd, startedAt, decisions, warnings = [], pauses = [] } = run;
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
            <dt>Working time</dt>
            <dd>
              <Worked run={run} />
            </dd>
          </div>
          <div>
            <dt>Cost</dt>
            <dd>
              {costOf(run, "Not reported")}
              {budgetUsd !== null && ` of ${money(budgetUsd)}`}
            </dd>
          </div>
        </dl>
        <RunActions run={run} />
      </div>
      {reason && decisions.length === 0 && <Notice state={status} title={forPage(reason)} />}
      <PullRequestNotice run={run} />
      {pauses.map(({ runtime, until, message }) => (
        <Notice key={runtime} state="waiting" title={`Waiting for ${runtime}'s provider until ${timeOf(until)}.`}>
          {message}
        </Notice>
      ))}
      <MergeNotice run={run} />
      {warnings.map((warning) => (
        <Notice key={warning} state="warning" title={forPage(warning)} />
      ))}
    </>
  );
}

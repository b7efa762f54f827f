import type { LogEntry, TaskView } from "@bmad/sdk";
import { Fragment, type ReactNode } from "react";
import { useLog } from "../../api/queries.js";
import { usePlace } from "../../place.js";
import { Following } from "../../transcript/following.js";
import { toItems } from "../../transcript/items.js";
import { Transcript } from "../../transcript/transcript.js";
import { words } from "../../ui/format.js";
import { Loaded } from "../../ui/loaded.js";
import { Notice } from "../../ui/notice.js";

interface Props {
  run: string;
  task: TaskView;
}

interface Stage extends Pick<LogEntry, "attempt" | "step"> {
  entries: LogEntry[];
}

/** What the agents said and did, and why each refused attempt was refused. */
export function TaskLog({ run, task }: Props): ReactNode {
  return (
    <Following label="Transcript">
      <Loaded query={useLog(usePlace().project, run, task.id)}>
        {({ entries }) => {
          const stages = toStages(entries.filter(({ type }) => type !== "output"));
          const attempts = [...new Set([...stages, ...task.setbacks].map(({ attempt }) => attempt))].sort(
            (a, b) => a - b,
          );
          if (attempts.length === 0) return <p className="muted">No agent has said anything yet.</p>;
          return attempts.map((attempt) => (
            <Fragment key={attempt}>
              {stages.map(
                (stage, index) =>
                  stage.attempt === attempt && (
                    <StageLog key={index} stage={stage} isLive={task.state === "running" && stage === stages.at(-1)} />
                  ),
              )}
              {task.setbacks.map(
                (setback, index) => setback.attempt === attempt && <Setback key={index} reason={setback.reason} />,
              )}
            </Fragment>
          ));
        }}
      </Loaded>
    </Following>
  );
}

/** What the set-up and test commands printed, the latest first. */
export function TestOutput({ run, task }: Props): ReactNode {
  return (
    <Loaded query={useLog(usePlace().project, run, task.id)}>
      {({ entries }) => {
        const stages = toStages(entries.filter(({ type }) => type === "output"));
        return (
          <>
            <TestResult task={task} />
            {stages.length === 0 && <p className="muted">No test output so far.</p>}
            {stages.map((stage, index) => <StageLog key={index} stage={stage} isLive={false} />).reverse()}
          </>
        );
      }}
    </Loaded>
  );
}

export function TestResult({ task: { tests, rejection } }: Pick<Props, "task">): ReactNode {
  if (rejection) return <Setback reason={rejection} />;
  const result = tests?.passed ? "passed" : "failed";
  return tests && <Notice state={result} title={`\`${tests.command}\` ${result}.`} />;
}

function StageLog({ stage: { attempt, step, entries }, isLive }: { stage: Stage; isLive: boolean }): ReactNode {
  return (
    <>
      <h3 className="eyebrow">
        Attempt {attempt} · {words(step)}
      </h3>
      <Transcript items={toItems(entries, isLive)} />
    </>
  );
}

function Setback({ reason }: { reason: string }): ReactNode {
  const [headline = "", ...rest] = reason.split("\n");
  return (
    <Notice state="failed" title={headline}>
      {rest.length > 0 && (
        <details>
          <summary>Details</summary>
          <pre className="output">{rest.join("\n").trim()}</pre>
        </details>
      )}
    </Notice>
  );
}

function toStages(entries: LogEntry[]): Stage[] {
  const stages: Stage[] = [];
  for (const entry of entries) {
    const last = stages.at(-1);
    if (last?.attempt === entry.attempt && last.step === entry.step) last.entries.push(entry);
    else stages.push({ attempt: entry.attempt, step: entry.step, entries: [entry] });
  }
  return stages;
}

import { counted } from "@bmad/core";
import type { RunView, TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { TaskScenarios } from "../../acceptance/scenarios.js";
import { Proof } from "../../proof/proof.js";
import { words } from "../../ui/format.js";
import { Segments } from "../../ui/segments.js";
import { Badge } from "../../ui/state.js";
import { useUrlState } from "../../ui/url-state.js";
import { taskCost } from "../run-summary.js";
import { StoryActions } from "../steering.js";
import { lookOf, progressOf } from "../task-state.js";
import { TaskTimes } from "../timeline/task-times.js";
import { Worked } from "../timeline/worked.js";
import { Changes } from "./changes.js";
import { Mend } from "./mend.js";
import { Review } from "./review.js";
import { TaskLog, TestOutput } from "./task-log.js";

const PARTS: [string, string][] = [
  ["", "Transcript"],
  ["changes", "Changes"],
  ["tests", "Tests"],
  ["proof", "Proof"],
  ["scenarios", "Scenarios"],
  ["review", "Review"],
  ["time", "Time"],
];

interface TaskPanelProps {
  run: RunView;
  task: TaskView;
  onSelect: (task: string) => void;
}

export function TaskPanel({ run, task, onSelect }: TaskPanelProps): ReactNode {
  const [part, setPart] = useUrlState("part");
  const { label, agent, state, startedAt, endedAt, inputTokens, outputTokens, blockedBy } = task;
  const tokens = inputTokens + outputTokens;
  const awaited = run.tasks.filter((other) => blockedBy.includes(other.id) && other.state !== "done");
  return (
    // Whoever reaches into the panel is reading this task, so it stops following the work.
    <section className="card task-panel" aria-label="Task" onFocus={() => onSelect(task.id)}>
      <header>
        <div className="grow">
          <h2>{label}</h2>
          <small>
            {words(agent)} · {taskCost(run, task)}
            {tokens > 0 && ` · ${counted(tokens, "token")}`}
            {startedAt && (endedAt || state === "running") && (
              <>
                {" · "}
                <Worked run={run} task={task} />
              </>
            )}
          </small>
        </div>
        <StoryActions run={run} task={task} />
        <Badge state={lookOf(task)}>{progressOf(task)}</Badge>
      </header>
      {state === "failed" && !run.supersededBy && !run.discarded && <Mend task={task} />}
      {awaited.length > 0 ? (
        <div className="pad stack tight scroll">
          <p className="muted">It starts when these are done:</p>
          {awaited.map((other) => (
            <button key={other.id} type="button" className="link" onClick={() => onSelect(other.id)}>
              {other.label}
            </button>
          ))}
        </div>
      ) : (
        <>
          <Segments label="Part of the task" options={PARTS} value={part} onChange={setPart} />
          {part ? (
            <div className="pad stack scroll" role="region" aria-label={words(part)} tabIndex={0}>
              {part === "changes" && <Changes run={run.id} task={task} />}
              {part === "time" && <TaskTimes run={run} task={task} />}
              {part === "tests" && <TestOutput run={run.id} task={task} />}
              {part === "proof" &&
                (task.proof ? (
                  <Proof proof={task.proof} facts={task.proofTests} />
                ) : (
                  <p className="muted">No proof has been measured.</p>
                ))}
              {part === "scenarios" && <TaskScenarios run={run.id} task={task} />}
              {part === "review" && <Review task={task} />}
            </div>
          ) : (
            <TaskLog run={run.id} task={task} />
          )}
        </>
      )}
    </section>
  );
}

import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useStatus } from "../../api/queries.js";
import { usePlace } from "../../place.js";
import { StateIcon, toneOf } from "../../ui/state.js";
import { lookOf, progressOf, type TasksProps } from "../task-state.js";

export const TASK_SIZE = { width: 196, height: 66 };

/** As graph.css lays out the chips: four to a row, and eight where that would make a tower. */
export function epicSize({ length }: TaskView[]): { width: number; height: number } {
  const perRow = length > 16 ? 8 : 4;
  return { width: 16 + perRow * 50, height: 38 + Math.ceil(length / perRow) * 26 };
}

export function TaskCard({ task, selected, onSelect }: Omit<TasksProps, "tasks"> & { task: TaskView }): ReactNode {
  return (
    <button
      type="button"
      className={`task-card ${toneOf(lookOf(task))}`}
      title={task.label}
      aria-pressed={task.id === selected?.id}
      onClick={() => onSelect(task.id)}
    >
      <StateIcon state={lookOf(task)} quiet />
      <span className="grow">
        <b className="clamp">{task.title}</b>
        <small className="clip">
          {task.story && `${task.story} · `}
          {progressOf(task)}
        </small>
      </span>
    </button>
  );
}

export function EpicCard({ epic, tasks, selected, onSelect }: TasksProps & { epic: string }): ReactNode {
  const title = useStatus(usePlace()).data?.epics.find(({ id }) => id === epic)?.title;
  return (
    <div className="epic-card" role="group" aria-label={`Epic ${epic}`}>
      <p>
        <b className="grow clip" title={title}>
          {title ? `${epic}. ${title}` : `Epic ${epic}`}
        </b>
        <small>
          {tasks.filter(({ state }) => state === "done").length}/{tasks.length}
        </small>
      </p>
      {tasks.map((task) => (
        <button
          key={task.id}
          type="button"
          className={`chip ${toneOf(lookOf(task))} ${task.state} ${selected?.blockedBy.includes(task.id) ? "needed" : ""}`}
          title={`${task.label}\n${progressOf(task)}`}
          aria-label={`${task.label}, ${progressOf(task)}`}
          aria-pressed={task.id === selected?.id}
          onClick={() => onSelect(task.id)}
        >
          {task.state !== "pending" && task.state !== "ready" && <StateIcon state={task.state} quiet />}
          {task.story}
        </button>
      ))}
    </div>
  );
}

import type { ReactNode } from "react";
import { money } from "../ui/format.js";
import { SearchBox, useSearch } from "../ui/search-box.js";
import { StateIcon } from "../ui/state.js";
import { lookOf, progressOf, type TasksProps } from "./task-state.js";

export function TaskList({ tasks, selected, onSelect }: TasksProps): ReactNode {
  const matches = useSearch();
  return (
    <div className="task-list">
      <SearchBox label="Find a task or a state" />
      <ul>
        {tasks
          .filter((task) => matches(task.label, lookOf(task)))
          .map((task) => (
            <li key={task.id}>
              <button type="button" aria-pressed={task.id === selected?.id} onClick={() => onSelect(task.id)}>
                <StateIcon state={lookOf(task)} quiet />
                <span className="grow">{task.label}</span>
                <small>
                  {progressOf(task)}
                  {task.costUsd > 0 && ` · ${money(task.costUsd)}`}
                </small>
              </button>
            </li>
          ))}
      </ul>
    </div>
  );
}

import type { ReactNode } from "react";
import { matchesStory } from "../plan/story-search.js";
import { money } from "../ui/format.js";
import { NoMatch, SearchBox } from "../ui/search-box.js";
import { StateIcon } from "../ui/state.js";
import { useUrlState } from "../ui/url-state.js";
import { lookOf, progressOf, type TasksProps } from "./task-state.js";

export function TaskList({ tasks, selected, onSelect }: TasksProps): ReactNode {
  const [typed] = useUrlState("q");
  const found = tasks.filter((task) => matchesStory(typed, task.story, task.label, lookOf(task)));
  return (
    <div className="task-list">
      <SearchBox label="Find a task or a state" />
      <ul>
        {found.map((task) => (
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
      {found.length === 0 && <NoMatch what="task" />}
    </div>
  );
}

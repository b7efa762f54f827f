import type { TaskView } from "@bmad/sdk";
import { timeOf, words } from "../ui/format.js";

/** What the graph and the list both take. */
export interface TasksProps {
  tasks: TaskView[];
  selected: TaskView | undefined;
  onSelect: (task: string) => void;
}

const STEPS: Record<NonNullable<TaskView["step"]>, string> = {
  work: "Working",
  check: "Checking",
  test: "Testing",
  review: "Reviewing",
  merge: "Merging",
  approve: "Asking for approval",
  expand: "Planning",
};

/** A `ready` task is only queued, so it must not get the green of a `ready` document. */
export function lookOf({ state, waitingUntil }: Pick<TaskView, "state" | "waitingUntil">): string {
  if (waitingUntil) return "waiting";
  return state === "ready" ? "queued" : state;
}

export function progressOf(task: TaskView): string {
  const { step, attempts, waitingUntil } = task;
  if (task.cancelled && task.state === "failed") return "Cancelled";
  if (waitingUntil) return `Waiting until ${timeOf(waitingUntil)}`;
  return `${step ? STEPS[step] : words(lookOf(task))}${attempts > 1 ? ` · attempt ${attempts}` : ""}`;
}

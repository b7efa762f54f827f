import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { StateIcon } from "../ui/state.js";
import { lookOf } from "./task-state.js";

const STATES = ["failed", "waiting", "running", "done", "queued", "pending", "blocked"];

/** Also the key to the graph's colours. */
export function TaskTally({ tasks }: { tasks: TaskView[] }): ReactNode {
  return (
    <ul className="row tally">
      {STATES.map((state) => {
        const { length } = tasks.filter((task) => lookOf(task) === state);
        return (
          length > 0 && (
            <li key={state}>
              <StateIcon state={state} quiet /> {length} {state}
            </li>
          )
        );
      })}
    </ul>
  );
}

import type { RunView, TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { duration, money } from "../../ui/format.js";
import { useNow } from "../../ui/now.js";
import { Table } from "../../ui/table.js";
import { barsOf } from "./spans.js";

/** One row of the timeline, in words. */
export function TaskTimes({ run, task }: { run: RunView; task: TaskView }): ReactNode {
  const bars = barsOf(run, task, useNow(task.state === "running"));
  if (bars.length === 0) return <p className="muted">No times have been recorded.</p>;
  return (
    <Table className="times" heads={["What", "From", "For", "Cost"]}>
      {bars.map(({ kind, text, from, ms, costUsd }, index) => (
        <tr key={index}>
          <td>
            <i className={`bar-${kind}`} /> {text}
          </td>
          <td>{duration(from)}</td>
          <td>{ms < 1000 ? "<1s" : duration(ms)}</td>
          <td>{costUsd > 0 && money(costUsd)}</td>
        </tr>
      ))}
    </Table>
  );
}

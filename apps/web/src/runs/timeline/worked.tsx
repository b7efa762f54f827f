import type { RunView, TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { duration } from "../../ui/format.js";
import { useNow } from "../../ui/now.js";
import { workedBy } from "./spans.js";

/** The working time of a run, or of one of its tasks. */
export function Worked({ run, task }: { run: RunView; task?: TaskView }): ReactNode {
  const now = useNow(run.status === "running");
  const { startedAt, endedAt } = task ?? {};
  return duration(
    workedBy(run, endedAt ? Date.parse(endedAt) : now) - workedBy(run, Date.parse(startedAt ?? run.startedAt)),
  );
}

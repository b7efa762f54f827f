import "./run.css";
import type { RunView, TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useReport, useRun } from "../api/queries.js";
import { Markdown } from "../markdown/markdown.js";
import { usePlace } from "../place.js";
import { Loaded } from "../ui/loaded.js";
import { Segments } from "../ui/segments.js";
import { useUrlState } from "../ui/url-state.js";
import { DecisionCard } from "./decision-card.js";
import { TaskGraph } from "./graph/task-graph.js";
import { RunHeader } from "./run-header.js";
import { TaskPanel } from "./task/task-panel.js";
import { TaskList } from "./task-list.js";
import { TaskTally } from "./task-tally.js";
import { Timeline } from "./timeline/timeline.js";

const VIEWS: [string, string][] = [
  ["", "Graph"],
  ["list", "List"],
  ["timeline", "Timeline"],
  ["report", "Report"],
];

export function RunPage(): ReactNode {
  const { run: id = "" } = useParams();
  return <Loaded query={useRun(usePlace().project, id)}>{(run) => <Run key={id} run={run} />}</Loaded>;
}

function Run({ run }: { run: RunView }): ReactNode {
  const [view, setView] = useUrlState("view");
  const [chosen, choose] = useUrlState("task");
  const [story] = useUrlState("story");
  const task =
    run.tasks.find((each) => (chosen ? each.id === chosen : each.kind === "story" && each.story === story)) ??
    taskOfInterest(run.tasks);
  const Tasks = view === "list" ? TaskList : TaskGraph;
  return (
    <>
      <RunHeader run={run} />
      {run.decisions.map((decision) => (
        <DecisionCard key={`${decision.id} ${decision.question}`} run={run} decision={decision} />
      ))}
      <div className={view === "report" ? undefined : "run"}>
        <section className="card" aria-label="Tasks">
          <header>
            <TaskTally tasks={run.tasks} />
            <Segments label="Show as" options={VIEWS} value={view} onChange={setView} />
          </header>
          {view === "report" && <Report run={run.id} />}
          {view === "timeline" && <Timeline run={run} selected={task} onSelect={choose} />}
          {view !== "report" && view !== "timeline" && <Tasks tasks={run.tasks} selected={task} onSelect={choose} />}
        </section>
        {task && view !== "report" && <TaskPanel key={task.id} run={run} task={task} onSelect={choose} />}
      </div>
    </>
  );
}

/** Until the user chooses a task, the panel follows the work. */
function taskOfInterest(tasks: TaskView[]): TaskView | undefined {
  const first = (wanted: TaskView["state"]): TaskView | undefined => tasks.find(({ state }) => state === wanted);
  return first("failed") ?? first("running") ?? first("waiting") ?? first("ready") ?? tasks[0];
}

function Report({ run }: { run: string }): ReactNode {
  return (
    <div className="pad">
      <Loaded query={useReport(usePlace().project, run)}>{({ markdown }) => <Markdown text={markdown} />}</Loaded>
    </div>
  );
}

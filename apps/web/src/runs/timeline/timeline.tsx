import "./timeline.css";
import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { duration, money } from "../../ui/format.js";
import { useNow } from "../../ui/now.js";
import type { TasksProps } from "../task-state.js";
import { type Bar, barsOf, KINDS, sum, workedBy } from "./spans.js";

export function Timeline({ run, selected, onSelect }: Omit<TasksProps, "tasks"> & { run: RunView }): ReactNode {
  const now = useNow(run.status === "running");
  const total = workedBy(run, now);
  const rows = run.tasks.map((task) => ({ task, bars: barsOf(run, task, now) })).filter(({ bars }) => bars.length > 0);
  if (rows.length === 0) return <p className="pad muted">No times have been recorded.</p>;
  const all = rows.flatMap(({ bars }) => bars);
  const merges = all.filter(({ kind }) => kind === "merge");
  return (
    <div className="timeline">
      <ul className="legend" aria-label="Time and cost, added up over the tasks">
        {Object.entries(KINDS).map(([kind, text]) => {
          const own = all.filter((bar) => bar.kind === kind);
          return (
            own.length > 0 && (
              <li key={kind}>
                <i className={`bar-${kind}`} /> {text} <span className="muted">{spent(own)}</span>
              </li>
            )
          );
        })}
      </ul>
      <div className="lane axis" aria-hidden>
        <span />
        <small>
          {[0, 0.5, 1].map((share) => (
            <span key={share}>{duration(total * share)}</span>
          ))}
        </small>
      </div>
      {rows.map(({ task, bars }) => (
        <button
          key={task.id}
          type="button"
          className="lane"
          aria-pressed={task.id === selected?.id}
          onClick={() => onSelect(task.id)}
        >
          <span className="clip">{task.label}</span>
          <Track bars={bars} total={total} />
          <small>{task.costUsd > 0 && money(task.costUsd)}</small>
        </button>
      ))}
      <div className="lane">
        <b>Merge queue</b>
        <Track bars={merges} total={total} />
        <small>{duration(sum(merges, "ms"))}</small>
      </div>
    </div>
  );
}

function Track({ bars, total }: { bars: Bar[]; total: number }): ReactNode {
  const share = (ms: number): string => `${(100 * ms) / Math.max(total, 1)}%`;
  return (
    <span className="track">
      {bars.map((bar, index) => (
        <i
          key={index}
          className={`bar-${bar.kind}`}
          style={{ left: share(bar.from), width: share(bar.ms) }}
          title={`${bar.text}, ${spent([bar])}`}
        />
      ))}
    </span>
  );
}

function spent(bars: Bar[]): string {
  const cost = sum(bars, "costUsd");
  return `${duration(sum(bars, "ms"))}${cost > 0 ? `, ${money(cost)}` : ""}`;
}

import "./graph.css";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { TasksProps } from "../task-state.js";
import { EpicCard, epicSize, TASK_SIZE, TaskCard } from "./cards.js";
import { layOut } from "./layout.js";
import { toNodes } from "./nodes.js";

/** The layout aims at this. A graph that is wider still is made smaller only if all of it then shows. */
const GOOD_ZOOM = 0.85;
const MIN_ZOOM = 0.75;

export function TaskGraph({ tasks, selected, onSelect }: TasksProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [[room, roomDown], setRoom] = useState([Infinity, Infinity]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setRoom([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const nodes = toNodes(tasks);
  const shapes = nodes.map(({ id, after, epic, tasks }) => ({ id, after, ...(epic ? epicSize(tasks) : TASK_SIZE) }));
  // States change all the time, and the shape hardly ever.
  const { width, height, boxes, frames, edges } = useMemo(
    () => layOut(shapes, room / GOOD_ZOOM),
    [JSON.stringify(shapes), room],
  );
  const fit = Math.min(1, (room - 1) / width);
  const current = nodes.find((node) => node.tasks.some(({ id }) => id === selected?.id))?.id;

  useEffect(() => {
    const element = frame.current as HTMLElement;
    const card = element.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    const view = element.getBoundingClientRect();
    if (!card) return;
    // Not scrollIntoView, which would move the window too.
    if (card.top < view.top || card.bottom > view.bottom) element.scrollTop += card.top - view.top - view.height / 3;
    if (card.left < view.left || card.right > view.right) element.scrollLeft += card.left - view.left - view.width / 3;
  }, [current, room, roomDown]);

  return (
    <div ref={frame} className="graph-frame">
      <div className="graph" style={{ width, height, zoom: fit >= MIN_ZOOM ? fit : GOOD_ZOOM }}>
        <svg width={width} height={height} aria-hidden>
          <marker id="arrow" markerWidth={4} markerHeight={5} refX={4} refY={2.5} orient="auto">
            <path d="M0,0 4,2.5 0,5z" fill="context-stroke" />
          </marker>
          {frames.map(({ left, top, ...size }) => (
            <rect key={`${left} ${top}`} x={left} y={top} rx={14} {...size} />
          ))}
          {edges.map(({ ends, path }, index) => (
            <path key={index} d={path} className={current && ends.includes(current) ? "near" : undefined} />
          ))}
        </svg>
        {nodes.map(({ id, epic, tasks: own }) => (
          <div key={id} style={boxes.get(id)}>
            {epic ? (
              <EpicCard epic={epic} tasks={own} selected={selected} onSelect={onSelect} />
            ) : (
              own.map((task) => <TaskCard key={id} task={task} selected={selected} onSelect={onSelect} />)
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

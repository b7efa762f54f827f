import type { Task, TaskGraph } from "./graph.js";

export interface MermaidOptions<T extends Task> {
  /** The default is the id. */
  label?: (task: T) => string;
  edge?: (task: T, dependency: string) => { label?: string; dotted?: boolean };
}

/** A flowchart. Ids and labels may hold any text: none of it is read as Mermaid's syntax. */
export function toMermaid<T extends Task>(graph: TaskGraph<T>, { label, edge }: MermaidOptions<T> = {}): string {
  const nodes = new Map(graph.tasks.map(({ id }, index) => [id, `t${index}`]));
  const boxes = graph.tasks.map((task) => `  ${nodes.get(task.id)}[${quote(label?.(task) ?? task.id)}]`);
  const arrows = graph.tasks.flatMap((task) =>
    task.blockedBy.map((dependency) => {
      const style = edge?.(task, dependency) ?? {};
      const arrow = `${style.dotted ? "-.->" : "-->"}${style.label ? `|${quote(style.label)}|` : ""}`;
      return `  ${nodes.get(dependency)} ${arrow} ${nodes.get(task.id)}`;
    }),
  );
  return ["flowchart LR", ...boxes, ...arrows].join("\n");
}

function quote(text: string): string {
  const escaped = text.replace(/\s+/g, " ").replace(/[^\p{L}\p{N}\p{M} .,-]/gu, (mark) => `#${mark.codePointAt(0)};`);
  return `"${escaped || " "}"`;
}

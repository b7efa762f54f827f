import type { TaskView } from "@bmad/sdk";

/** One task, or all those of an epic. */
export interface GraphNode {
  id: string;
  epic?: string;
  tasks: TaskView[];
  /** The nodes that it waits for, without those that it waits for anyway through another. */
  after: string[];
}

/** With more tasks than this, a card for each would not fit a screen or two. */
const MAX_CARDS = 24;

export function toNodes(tasks: TaskView[]): GraphNode[] {
  const nodes = new Map<string, GraphNode>();
  const nodeOfTask = new Map<string, string>();
  for (const task of tasks) {
    const epic = tasks.length > MAX_CARDS ? task.story?.split(".")[0] : undefined;
    const id = epic === undefined ? task.id : `epic ${epic}`;
    nodes.set(id, { id, epic, tasks: [...(nodes.get(id)?.tasks ?? []), task], after: [] });
    nodeOfTask.set(task.id, id);
  }
  for (const node of nodes.values()) {
    const needed = node.tasks.flatMap(({ blockedBy }) => blockedBy.flatMap((id) => nodeOfTask.get(id) ?? []));
    node.after = [...new Set(needed)].filter((id) => id !== node.id);
  }
  // One at a time, since two epics may wait for each other, and each edge would then seem to cover the other.
  for (const node of nodes.values()) {
    for (const id of node.after) {
      const others = node.after.filter((other) => other !== id);
      if (reachable(nodes, others, node.id).has(id)) node.after = others;
    }
  }
  return [...nodes.values()];
}

function reachable(nodes: Map<string, GraphNode>, from: string[], avoiding: string): Set<string> {
  const found = new Set(from);
  for (const id of found) for (const next of nodes.get(id)?.after ?? []) if (next !== avoiding) found.add(next);
  return found;
}

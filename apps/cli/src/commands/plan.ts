import { paragraphs } from "@bmad/core";
import { type PlanResult, plan } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { renderLeftOut } from "../render/left-out.js";
import { SCOPE_FLAGS, scopeOf } from "../run-flags.js";

type Task = PlanResult["tasks"][number];

const SOURCES = { declared: "declared", proposed: "proposed", order: "written order" };
const MAX_PATH_TASKS = 24;
const MAX_UNREAD = 3;

export const command: Command = {
  args: ["[request]"],
  summary: "Show the tasks that a run would carry out, and in what order",
  flags: { ...SCOPE_FLAGS, mermaid: { description: "Print a Mermaid flowchart" } },
  example: "plan --mermaid",
  async run(context) {
    const data = await plan(context.host, scopeOf(context));
    const text = (): string => paragraphs(renderPlan(data), renderDiagnostics(data.unread ?? [], MAX_UNREAD));
    return { data, text: () => (context.flags.has("mermaid") ? data.mermaid : text()) };
  },
};

function renderPlan({ entry, rating, tasks, waves, criticalPath, team, edges, leftOut }: PlanResult): string {
  const waiting = renderLeftOut(leftOut);
  if (tasks.length === 0 && waiting) return `No story can be built now.\n\n${waiting}`;
  if (tasks.length === 0) return 'There is no unfinished story. To plan more, say what you want: bmad-swarm run "…"';
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const nameOf = (id: string): string => (byId.get(id)?.kind === "story" ? (byId.get(id)?.story ?? id) : id);
  const rows = waves.flatMap((wave, index) =>
    wave.flatMap((id, position) => {
      const task = byId.get(id);
      const heading = position === 0 ? colors.bold(`Wave ${index + 1}`) : "";
      return task ? [[heading, nameOf(id), printable(titleOf(task)), colors.dim(waitsFor(task, nameOf))]] : [];
    }),
  );
  const path = criticalPath.length > MAX_PATH_TASKS ? [...criticalPath.slice(0, MAX_PATH_TASKS), "…"] : criticalPath;
  return paragraphs(
    entry && `Entry: ${entry}${rating?.reason ? `. ${printable(rating.reason)}` : ""}\nTeam: ${team.join(", ")}`,
    columns(rows),
    `${colors.bold("Critical path")} (${criticalPath.length} of ${tasks.length} tasks): ${path.map(nameOf).join(" → ")}`,
    edges.some(({ source }) => source === "order") &&
      "Stories that declare no dependencies keep their written order. `run` first asks the story engineer which can go in parallel.",
    waiting,
  );
}

function titleOf({ title, kind, agent, extend, alreadyBuilt }: Task): string {
  if (kind === "story") return alreadyBuilt ? `${title} (built; tests and review only)` : title;
  return `${title} (${agent}${extend ? ", adding to it" : ""})`;
}

function waitsFor({ blockedBy, because = {} }: Task, nameOf: (id: string) => string): string {
  const [source] = Object.values(because);
  return blockedBy.length === 0
    ? ""
    : `after ${blockedBy.map(nameOf).join(", ")}${source ? ` (${SOURCES[source]})` : ""}`;
}

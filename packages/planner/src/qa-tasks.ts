import type { Evidence, Plan, Story } from "@bmad/documents";
import type { PlanTask } from "./task.js";

/**
 * Gives each epic a QA task of its own, which waits only for that epic's stories. `due` are finished stories that QA has
 * yet to see. Tasks that are split already are split anew.
 */
export function splitQaByEpic(tasks: readonly PlanTask[], plan: Plan, due: readonly string[] = []): PlanTask[] {
  const old = tasks.filter(({ kind }) => kind === "qa");
  const [first] = old;
  if (!first || tasks.some(({ kind }) => kind === "stories")) return [...tasks];
  const building = new Map(tasks.flatMap(({ kind, story, id }) => (kind === "story" ? [[story, id]] : [])));
  const stories = plan.stories.filter(({ id }) => building.has(id) || due.includes(id));
  const epics = [...new Set(stories.map(({ epic }) => epic))];
  if (epics.length === 0) return [...tasks];

  const name = first.epic === undefined ? first.id : first.id.replace(`-${first.epic}`, "");
  const fixes = tasks.filter(({ kind }) => kind === "fix").map(({ id }) => id);
  // What comes before all stories may still change them.
  const isBefore = ({ kind }: PlanTask): boolean => kind === "dependencies";
  const split = epics.map((epic): PlanTask => {
    const covers = stories.filter((story) => story.epic === epic).map(({ id }) => id);
    const waitsFor = [...covers.flatMap((id) => building.get(id) ?? []), ...fixes];
    const blockedBy = waitsFor.length > 0 ? waitsFor : tasks.filter(isBefore).map(({ id }) => id);
    const own = epics.length > 1 && { id: `${name}-${epic}`, title: `Test epic ${epic}`, epic };
    return { ...first, ...own, covers, blockedBy };
  });
  const isOld = (id: string): boolean => old.some((task) => task.id === id);
  return tasks.flatMap((task) => {
    if (task.kind === "qa") return task === first ? split : [];
    if (!task.blockedBy.some(isOld)) return task;
    return { ...task, blockedBy: [...task.blockedBy.filter((id) => !isOld(id)), ...split.map(({ id }) => id)] };
  });
}

/** The finished stories whose run ended before their QA. */
export function storiesDueForQa({ plan, evidence }: { plan: Plan; evidence: Record<string, Evidence> }): Story[] {
  return plan.stories.filter(({ id, status }) => status === "done" && evidence[id]?.acceptance?.verdict === "due");
}

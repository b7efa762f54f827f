import type { Plan } from "@bmad/documents";

/**
 * What the writer of a stream's PRD must know of ids. One that began at FR1 would be taken to reword the trunk's FR1,
 * and would collide with every other stream that did the same. Empty if the trunk has no requirements.
 */
export function streamNumbering(plan: Plan, trunkRequirements: readonly string[] = []): string {
  if (trunkRequirements.length === 0) return "";
  const ids = [...trunkRequirements, ...plan.requirements.map(({ id }) => id)];
  const next = (prefix: string): string => prefix + after(ids.filter((id) => id.startsWith(prefix)));
  return (
    "This PRD is for one feature. Read the project's own PRD, and do not repeat it. " +
    `New requirements start at ${next("FR")} and ${next("NFR")}. Define one of the project's ids only to change that requirement.`
  );
}

export function nextRequirement({ requirements }: Plan): number {
  return after(requirements.filter(({ kind }) => kind === "functional").map(({ id }) => id));
}

export function nextEpic({ epics, stories }: Plan): number {
  return after([...epics.map(({ id }) => id), ...stories.map(({ epic }) => epic)]);
}

function after(ids: string[]): number {
  return ids.reduce((highest, id) => Math.max(highest, Number(/\d+/.exec(id)?.[0] ?? 0)), 0) + 1;
}

import { type Diagnostic, listSome } from "@bmad/core";
import { isUnfinished, type Place, type Plan, type Story } from "@bmad/documents";
import type { CheckCode } from "../catalog.js";
import { finding } from "../finding.js";
import type { GateInput } from "../input.js";

type DependenciesOf = (story: Story) => readonly string[];

const indexes = new WeakMap<Plan, ReadonlyMap<string, Story>>();

/** Kept for each plan, so that checking its stories one by one stays linear. */
export function storiesById(plan: Plan): ReadonlyMap<string, Story> {
  const index = indexes.get(plan) ?? new Map(plan.stories.map((story) => [story.id, story]));
  indexes.set(plan, index);
  return index;
}

/** Checks the dependencies of `subjects`, and reports the cycles that can be reached from them. */
export function checkDependencies(input: GateInput, subjects: readonly Story[]): Diagnostic[] {
  const byId = storiesById(input.plan);
  const dependenciesOf: DependenciesOf = (story) => story.dependencies ?? input.proposedDependencies?.[story.id] ?? [];
  return [
    ...subjects.flatMap((story) => checkTargets(story, dependenciesOf(story), byId, input)),
    ...findCycles(subjects.filter(isUnfinished), dependenciesOf, byId, input),
  ];
}

function checkTargets(
  story: Story,
  ids: readonly string[],
  byId: ReadonlyMap<string, Story>,
  input: GateInput,
): Diagnostic[] {
  const report = (
    code: CheckCode,
    why: string,
    test: (target: Story | undefined, among?: string) => boolean,
  ): Diagnostic[] => {
    const found = ids.filter((id, index) => test(byId.get(id), story.dependenciesAt?.[index]?.among));
    const place = declaredAt(story, found[0], input);
    return found.length > 0 ? [finding(code, `Story ${story.id} ${why}: ${listSome(found)}.`, place)] : [];
  };
  if (story.status === "dropped") return [];
  if (story.status === "done") {
    const why = "is done, but depends on unfinished work";
    return report(
      "unfinished-dependency",
      why,
      (target, among) => target !== undefined && isUnfinished(target) && among !== "part",
    );
  }
  return [
    ...report("unknown-dependency", "depends on a story that the plan lacks", (target) => !target),
    ...report(
      "dropped-dependency",
      "depends on a dropped story",
      (target, among) => target?.status === "dropped" && !among,
    ),
  ];
}

function declaredAt(story: Story, id: string | undefined, { proposedAt }: GateInput): Place {
  if (!story.dependencies) return proposedAt?.[story.id] ?? story;
  return story.dependenciesAt?.[story.dependencies.indexOf(id ?? "")] ?? story;
}

/** Depth first, with its own stack so that a chain of any length fits. No story is named in two cycles. */
function findCycles(
  starts: readonly Story[],
  dependenciesOf: DependenciesOf,
  byId: ReadonlyMap<string, Story>,
  input: GateInput,
): Diagnostic[] {
  const found: Diagnostic[] = [];
  const visited = new Set<Story>();
  const depths = new Map<Story, number>();
  const path: { story: Story; next: number }[] = [];
  let reportedDepth = -1;
  const enter = (story: Story): void => {
    if (visited.has(story)) return;
    visited.add(story);
    depths.set(story, path.length);
    path.push({ story, next: 0 });
  };
  for (const start of starts) {
    enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const id = dependenciesOf(step.story)[step.next++];
      if (id === undefined) {
        depths.delete(step.story);
        path.pop();
        reportedDepth = Math.min(reportedDepth, path.length - 1);
        continue;
      }
      const target = byId.get(id);
      if (!target || !isUnfinished(target)) continue;
      const depth = depths.get(target);
      if (depth === undefined) enter(target);
      else if (depth > reportedDepth) {
        found.push(
          cycleFinding(
            target,
            path.slice(depth).map(({ story }) => story.id),
            input,
          ),
        );
        reportedDepth = path.length - 1;
      }
    }
  }
  return found;
}

function cycleFinding(first: Story, ids: readonly string[], input: GateInput): Diagnostic {
  const listed = ids.length > 20 ? [...ids.slice(0, 20), `${ids.length - 20} more`] : ids;
  return finding(
    "dependency-cycle",
    `Story ${first.id} waits for itself: ${[...listed, first.id].join(" -> ")}.`,
    declaredAt(first, ids[1] ?? first.id, input),
  );
}

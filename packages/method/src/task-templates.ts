import { parse } from "yaml";
import design from "../task-templates/design.yaml?raw";
import exploration from "../task-templates/exploration.yaml?raw";
import fullLifecycle from "../task-templates/full-lifecycle.yaml?raw";
import implementation from "../task-templates/implementation.yaml?raw";
import planning from "../task-templates/planning.yaml?raw";

export type TaskTemplateName = "exploration" | "planning" | "design" | "implementation" | "full-lifecycle";

/** A template's tasks, after those of the templates that it includes. `@bmad/planner` validates them. */
export function templateTasks(name: TaskTemplateName): unknown[] {
  const text = { exploration, planning, design, implementation, "full-lifecycle": fullLifecycle }[name];
  const { include = [], tasks } = parse(text) as { include?: TaskTemplateName[]; tasks: unknown[] };
  return [...include.flatMap(templateTasks), ...tasks];
}

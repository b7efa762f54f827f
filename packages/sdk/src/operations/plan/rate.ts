import { rateRequest, type Planning } from "@bmad/runner";
import type { Context } from "../../context/context.js";
import type { Rating } from "@bmad/planner";
import { withRunner } from "../../context/runs/with-runner.js";

export function rate({ host, project, stored }: Context, planning: Planning): Promise<Rating> {
  return withRunner(host, project, {}, (runner) => rateRequest(runner, planning, stored));
}

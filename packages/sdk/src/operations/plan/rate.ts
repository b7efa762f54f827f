import type { Rating } from "@bmad/planner";
import { type Planning, rateRequest } from "@bmad/runner";
import type { Context } from "../../context/context.js";
import { withRunner } from "../../context/runs/with-runner.js";

export function rate({ host, project, stored }: Context, planning: Planning): Promise<Rating> {
  return withRunner(host, project, {}, (runner) => rateRequest(runner, planning, stored));
}

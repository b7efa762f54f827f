import * as sdk from "@bmad/sdk";
import { onPlan, type Route, route } from "../route.js";

export const PLAN_ROUTES: Route[] = [
  route("GET /status", "Phases, artifact states, stories and the next step", sdk.status),
  route("GET /checks", "Every gate's findings", sdk.check),
  route("GET /trace", "Requirements, their stories and their evidence", sdk.trace),
  route("POST /approvals", "Approve a document", sdk.approve),
].flatMap(onPlan);

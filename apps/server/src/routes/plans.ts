import * as sdk from "@bmad/sdk";
import { inProject, onPlan, type Route, route } from "../route.js";

export const PLAN_ROUTES: Route[] = [
  route("GET /overview", "Where the whole product stands, across runs", sdk.overview),
  route("GET /status", "Phases, artifact states, stories and the next step", sdk.status),
  route("GET /checks", "Every gate's findings", sdk.check),
  route("GET /trace", "Requirements, their stories and their evidence", sdk.trace),
  route("GET /stories/:story", "A story, with its criteria and evidence", sdk.showStory),
  route("POST /approvals", "Approve a document", sdk.approve),
  route("GET /impact", "The requirements that changed, and the stories that they touch", sdk.impact),
  route("GET /impact/recent", "The last change, and earlier ones that are not built", sdk.recentImpact),
  route("GET /stale", "The stale stories, with the old and new wording", sdk.listStale),
].flatMap(onPlan);

export const RESOURCE_ROUTES: Route[] = [
  route("GET /resources", "Agents, workflows and tasks, with their sources", sdk.list),
  route("GET /resources/:name", "A resource, with its content. Write `module/name` as `module%2Fname`", sdk.show),
  route("GET /config", "The merged `swarm.yaml`", sdk.showConfig),
].map(inProject);

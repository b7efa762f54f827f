import type { Route } from "../route.js";
import { CONVERSATION_ROUTES } from "./conversations.js";
import { PLAN_ROUTES, RESOURCE_ROUTES } from "./plans.js";
import { RUN_ROUTES } from "./runs.js";
import { STORE_ROUTES } from "./store.js";

export const ROUTES: Route[] = [
  ...STORE_ROUTES,
  ...PLAN_ROUTES,
  ...RESOURCE_ROUTES,
  ...RUN_ROUTES,
  ...CONVERSATION_ROUTES,
];

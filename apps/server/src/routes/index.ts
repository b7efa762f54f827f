import type { Route } from "../route.js";
import { CONVERSATION_ROUTES } from "./conversations.js";
import { PLAN_ROUTES, RESOURCE_ROUTES } from "./plans.js";
import { STORE_ROUTES } from "./store.js";

export const ROUTES: Route[] = [...STORE_ROUTES, ...PLAN_ROUTES, ...RESOURCE_ROUTES, ...CONVERSATION_ROUTES];

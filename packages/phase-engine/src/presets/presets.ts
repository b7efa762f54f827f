import type { Method } from "../method.js";
import { bmad } from "./bmad.js";
import { swarm } from "./swarm.js";

export const presets: Readonly<Record<"swarm" | "bmad", Method>> = { swarm, bmad };

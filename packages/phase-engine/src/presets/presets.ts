import type { Method } from "../method.js";
import { bmad } from "./bmad.js";
import { swarm } from "./swarm.js";

/** The methods that ship: `swarm`, with five phases, and `bmad`, with four. */
export const presets: Readonly<Record<"swarm" | "bmad", Method>> = { swarm, bmad };

const NAMESAKES = [
  ["exploration", "analysis"],
  ["definition", "planning"],
  ["design", "solutioning"],
];

/** The id, and what the other preset calls the same phase. */
export function phaseNames(id: string): string[] {
  return [...(NAMESAKES.find((names) => names.includes(id)) ?? [id])];
}

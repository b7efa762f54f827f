import { parse } from "yaml";
import text from "../phases.yaml?raw";
import type { AgentName } from "./agents.js";

export type PhaseName = "exploration" | "definition" | "design" | "implementation" | "delivery";

export interface PhaseGuide {
  agents: AgentName[];
  gate: string;
  skipWhen: string;
}

/** The five phases in order, as a person or an agent needs to know them. */
export function phaseGuides(): Record<PhaseName, PhaseGuide> {
  return parse(text) as Record<PhaseName, PhaseGuide>;
}

/** The phases as Markdown, for a prompt. */
export function describePhases(): string {
  const lines = Object.entries(phaseGuides()).map(
    ([name, { agents, gate, skipWhen }]) => `- ${name} (${agents.join(", ")}). Gate: ${gate} Skipped when: ${skipWhen}`,
  );
  return ["## Phases", "", ...lines].join("\n");
}

import architect from "../agents/architect.md?raw";
import developer from "../agents/developer.md?raw";
import orchestrator from "../agents/orchestrator.md?raw";
import rater from "../agents/orchestrator-rating.md?raw";
import qa from "../agents/qa.md?raw";
import researcher from "../agents/researcher.md?raw";
import reviewer from "../agents/reviewer.md?raw";
import storyEngineer from "../agents/story-engineer.md?raw";
import strategist from "../agents/strategist.md?raw";

export type AgentName =
  "orchestrator" | "researcher" | "strategist" | "architect" | "story-engineer" | "developer" | "reviewer" | "qa";

/** The orchestrator's prompt where it only rates a request, and leads no team. */
export const ratingPrompt: string = rater;

/** Each agent's file, frontmatter included. */
export const agents: Record<AgentName, string> = {
  orchestrator,
  researcher,
  strategist,
  architect,
  "story-engineer": storyEngineer,
  developer,
  reviewer,
  qa,
};

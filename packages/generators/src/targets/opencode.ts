import type { Agent } from "../agents/compose.js";
import { agentFile, guideBlock, modelLeftOut, PROVIDER_AND_MODEL, type Target } from "./target.js";

/** OpenCode: `.opencode/agents/`, and a block in `AGENTS.md`. */
export function opencodeTarget(): Target {
  const agentPath = (name: string): string => `.opencode/agents/${name}.md`;
  return {
    agentPath,
    render: (team) => ({
      outputs: [
        ...team.agents.map((agent) => agentFile(agentPath(agent.name), agent, fieldsOf(agent))),
        guideBlock("AGENTS.md", team),
      ],
      diagnostics: team.agents
        .filter((agent) => agent.model !== modelOf(agent))
        .map((agent) => modelLeftOut(agent, agentPath(agent.name), "OpenCode takes provider/model.")),
    }),
  };
}

function modelOf({ model }: Agent): string | undefined {
  return PROVIDER_AND_MODEL.test(model ?? "") ? model : undefined;
}

/** An agent's other keys are left out: they are in Claude Code's terms, and OpenCode drops an invalid agent in silence. */
function fieldsOf(agent: Agent): Record<string, unknown> {
  return { description: agent.description, mode: "all", model: modelOf(agent) };
}

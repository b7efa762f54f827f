import { BmadError, suggest } from "@bmad/core";
import { type Host, type ListResult, list, loadTeam, openProject, show } from "@bmad/sdk";
import type { GetPromptResult, ListPromptsResult, Server } from "@modelcontextprotocol/server";
import { answering } from "./errors.js";
import { uriOf } from "./resources.js";

type Agent = ListResult["resources"][number];

const REQUEST = { name: "request", description: "What the agent should do.", required: false };

export function servePrompts(server: Server, host: Host): void {
  server.setRequestHandler("prompts/list", () => answering(listPrompts(host)));
  server.setRequestHandler("prompts/get", ({ params }) =>
    answering(getPrompt(host, params.name, params.arguments?.request)),
  );
}

/** Clients make a slash command of a prompt's name, so it has no slash. Our team keeps the short names. */
async function agentsByPromptName(host: Host): Promise<Map<string, Agent>> {
  const { resources } = await list(host, { kind: "agent" });
  const uses = new Map<string, number>();
  for (const { name } of resources) uses.set(name, (uses.get(name) ?? 0) + 1);
  const promptName = ({ module, name }: Agent): string =>
    module === "swarm" || uses.get(name) === 1 ? name : `${module}-${name}`;
  return new Map(resources.map((agent) => [promptName(agent), agent]));
}

async function listPrompts(host: Host): Promise<ListPromptsResult> {
  const agents = await agentsByPromptName(host);
  return { prompts: [...agents].map(([name, { description }]) => ({ name, description, arguments: [REQUEST] })) };
}

async function getPrompt(host: Host, name: string, request: string | undefined): Promise<GetPromptResult> {
  const agents = await agentsByPromptName(host);
  const agent = agents.get(name);
  if (!agent) {
    const [likely] = suggest(name, agents.keys());
    const hint = likely ? `Did you mean ${likely}?` : "List the prompts to see their names.";
    throw new BmadError("prompt-not-found", `No prompt is named "${name}".`, { hint, kind: "not-found" });
  }
  const texts = [await instructionsOf(host, agent), ...(request ? [request] : [])];
  return {
    description: agent.description,
    messages: texts.map((text) => ({ role: "user", content: { type: "text", text } })),
  };
}

/** A member of the team speaks as it would in a run, with the project's context and rules. */
async function instructionsOf(host: Host, agent: Agent): Promise<string> {
  const { members } = await loadTeam(host, await openProject(host), { personal: true });
  const member = members.find(({ layers }) => (layers.override ?? layers.base)?.path === agent.path);
  const { content, companions } = await show(host, { name: `${agent.module}/${agent.name}`, kind: "agent" });
  const files = companions.length > 0 ? `\n\nThis agent's other files are MCP resources: ${uriOf(agent)}/<path>` : "";
  return (member?.prompt ?? content) + files;
}

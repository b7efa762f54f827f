import type { CommandGroup, Flag } from "../command.js";

const MODE_FLAG: Record<string, Flag> = {
  mode: { value: "mode", description: "Search auto (every source), local, user or strict (git only)" },
};

export const SOURCES: CommandGroup = {
  title: "Agents and configuration",
  commands: [
    {
      name: "list",
      args: ["[agents|workflows|tasks]"],
      summary: "List agents, workflows and tasks, and the source of each",
      flags: MODE_FLAG,
      example: "list agents",
      load: async () => (await import("../commands/list.js")).listCommand,
    },
    {
      name: "show",
      args: ["<name>", "[file]"],
      summary: "Print a resource, or one of its companion files",
      flags: { kind: { value: "kind", description: "agent, workflow or task, if two share the name" }, ...MODE_FLAG },
      example: "show swarm/reviewer",
      load: async () => (await import("../commands/show.js")).showCommand,
    },
    {
      name: "config",
      summary: "Print the configuration in effect",
      flags: {
        explain: { description: "Show the file and line behind each value" },
        schema: { description: "Print the JSON Schema of swarm.yaml instead" },
      },
      example: "config --explain",
      load: async () => (await import("../commands/config.js")).configCommand,
    },
    {
      name: "mcp",
      summary: "Serve resources, agents and tools to an MCP client, over stdio",
      example: "mcp",
      load: async () => (await import("../commands/mcp.js")).mcpCommand,
    },
  ],
};

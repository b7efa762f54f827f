import { serveMcp } from "@bmad/mcp";
import manifest from "../../package.json" with { type: "json" };
import type { Command } from "../command.js";

export const command: Command = {
  summary: "Serve resources, agents and tools to an MCP client, over stdio",
  example: "mcp",
  async run({ host }) {
    serveMcp(host, { version: manifest.version, log: (message) => process.stderr.write(`${message}\n`) });
  },
};

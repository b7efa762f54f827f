import type { CommandGroup } from "../command.js";

export const SESSIONS: CommandGroup = {
  title: "Try it, or work inside Claude Code",
  commands: [
    {
      name: "start",
      args: ["[request]"],
      summary: "Open Claude Code with the orchestrator leading a team",
      flags: {
        model: { value: "name", description: "The lead's model" },
        continue: { description: "Go on with the latest conversation" },
        "dry-run": { description: "Print the command instead of starting it" },
      },
      example: 'start "Add an export to CSV"',
      load: async () => (await import("../commands/start.js")).startCommand,
    },
  ],
};

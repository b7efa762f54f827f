import type { CommandGroup } from "../command.js";

export const SESSIONS: CommandGroup = {
  title: "Try it, or work inside Claude Code",
  commands: [
    {
      name: "demo",
      summary: "Watch a small example project being built, with a recorded agent",
      flags: {
        runtime: { value: "name", description: "claude or opencode: use your own agent, at your own cost" },
        pace: { value: "ms", description: "How long the recorded agent pauses at each step" },
        serve: { description: "Watch it in the cockpit" },
        port: { value: "port", description: "With --serve. The default is any free port" },
        "no-open": { description: "With --serve: print the link, and open no browser" },
      },
      example: "demo --runtime claude",
      load: async () => (await import("../commands/demo.js")).demoCommand,
    },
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
    {
      name: "hook",
      summary: "Answer the Claude Code hook event on stdin; the generated hooks call this",
      example: "hook < event.json",
      load: async () => (await import("../commands/hook.js")).hookCommand,
    },
  ],
};

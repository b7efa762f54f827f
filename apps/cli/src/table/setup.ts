import type { CommandGroup, Flag } from "../command.js";

const DRY_RUN: Record<string, Flag> = { "dry-run": { description: "Show the changes as diffs, and make none" } };

export const SETUP: CommandGroup = {
  title: "Set up",
  commands: [
    {
      name: "init",
      summary: "Add the team to this project, keeping all that it has",
      flags: {
        yes: { short: "y", description: "Ask nothing" },
        scan: { description: "Fill in the stack and the project context from the code" },
        template: { value: "name", description: "Start from a stack, such as next-app, express-api or fastapi" },
        ...DRY_RUN,
      },
      example: "init --yes --scan",
      load: async () => (await import("../commands/init.js")).initCommand,
    },
    {
      name: "update",
      summary: "Regenerate files from swarm.yaml and the sources, keeping edits",
      flags: {
        sources: { description: "Fetch the remotes and move their pins" },
        force: { description: "Replace edited and clashing files, keeping a backup of each" },
        ...DRY_RUN,
      },
      example: "update --dry-run",
      load: async () => (await import("../commands/update.js")).updateCommand,
    },
    {
      name: "eject agent",
      args: ["<name>"],
      summary: "Copy an agent to overrides/, to edit it freely",
      flags: { merge: { description: "Merge what has changed upstream into the copy" } },
      example: "eject agent reviewer",
      load: async () => (await import("../commands/eject.js")).ejectCommand,
    },
    {
      name: "uneject agent",
      args: ["<name>"],
      summary: "Go back to an agent's source, keeping a backup of the copy",
      example: "uneject agent reviewer",
      load: async () => (await import("../commands/eject.js")).unejectCommand,
    },
    {
      name: "scan",
      summary: "Describe the codebase in project-context.md",
      flags: DRY_RUN,
      example: "scan",
      load: async () => (await import("../commands/scan.js")).scanCommand,
    },
    {
      name: "doctor",
      summary: "Check git, configuration, runtimes, remotes, hooks and drift",
      example: "doctor",
      load: async () => (await import("../commands/doctor.js")).doctorCommand,
    },
    {
      name: "remove",
      summary: "Take out what init and update added",
      flags: { yes: { short: "y", description: "Do not ask first" }, ...DRY_RUN },
      example: "remove --yes",
      load: async () => (await import("../commands/remove.js")).removeCommand,
    },
  ],
};

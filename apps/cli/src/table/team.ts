import type { CommandGroup } from "../command.js";
import { STREAM_FLAG } from "../flags.js";

export const TEAM: CommandGroup = {
  title: "Land it with a team",
  commands: [
    {
      name: "revise",
      args: ["[id]"],
      summary: "Fix and answer the new comments and failed checks of a run's pull request",
      flags: {
        budget: { value: "usd", description: "Start no new work once the run has cost this much" },
        ...STREAM_FLAG,
      },
      example: "revise",
      load: async () => (await import("../commands/run.js")).reviseCommand,
    },
    {
      name: "resolve",
      summary: "Settle the sprint file by story, in a merge that has stopped at a conflict",
      example: "resolve",
      load: async () => (await import("../commands/resolve.js")).resolveCommand,
    },
  ],
};

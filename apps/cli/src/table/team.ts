import type { CommandGroup } from "../command.js";

export const TEAM: CommandGroup = {
  title: "Land it with a team",
  commands: [
    {
      name: "resolve",
      summary: "Settle the sprint file by story, in a merge that has stopped at a conflict",
      example: "resolve",
      load: async () => (await import("../commands/resolve.js")).resolveCommand,
    },
  ],
};

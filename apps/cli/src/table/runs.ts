import type { CommandGroup } from "../command.js";

export const RUNS: CommandGroup = {
  title: "Build it",
  commands: [],
};

import type { CommandGroup } from "../command.js";

export const READING: CommandGroup = {
  title: "Read a plan",
  commands: [],
};

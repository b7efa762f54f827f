import type { CommandGroup } from "../command.js";

export const SETUP: CommandGroup = {
  title: "Set up",
  commands: [],
};

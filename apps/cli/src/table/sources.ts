import type { CommandGroup } from "../command.js";

export const SOURCES: CommandGroup = {
  title: "Agents and configuration",
  commands: [],
};

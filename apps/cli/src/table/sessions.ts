import type { CommandGroup } from "../command.js";

export const SESSIONS: CommandGroup = {
  title: "Try it, or work inside Claude Code",
  commands: [],
};

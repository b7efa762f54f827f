import type { CommandGroup } from "../command.js";

export const STREAMS: CommandGroup = {
  title: "Streams and the cockpit",
  commands: [],
};

import { resume } from "@bmad/sdk";
import { attend } from "../attend.js";
import type { Command } from "../command.js";
import { RUN_OPTION_FLAGS, runOptionsOf } from "../run-flags.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Go on with a run that stopped",
  flags: { retry: { description: "Give failed tasks a fresh set of attempts" }, ...RUN_OPTION_FLAGS, ...STREAM_FLAG },
  example: "resume --retry --budget 40",
  run(context) {
    const { host, args, flags } = context;
    const input = { id: args[0], stream: flags.text("stream"), retry: flags.has("retry"), ...runOptionsOf(context) };
    return attend(context, (controls) => resume(host, input, controls));
  },
};

import { revise } from "@bmad/sdk";
import { attend } from "../attend.js";
import type { Command } from "../command.js";
import { SANDBOX_FLAG, STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Fix and answer the new comments and failed checks of a run's pull request",
  flags: {
    watch: { description: "Go on until the pull request is merged or closed" },
    budget: { value: "usd", description: "Start no new work once the run has cost this much" },
    ...SANDBOX_FLAG,
    ...STREAM_FLAG,
  },
  example: "revise --watch",
  run(context) {
    const { host, args, flags } = context;
    const input = {
      id: args[0],
      stream: flags.text("stream"),
      budgetUsd: flags.number("budget"),
      watch: flags.has("watch"),
    };
    return attend(context, (controls) => revise(host, input, controls));
  },
};

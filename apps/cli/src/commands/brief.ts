import { brief } from "@bmad/sdk";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["<task>", "[request]"],
  summary: "Print what a task's agent is told",
  flags: STREAM_FLAG,
  example: "brief story-1.2",
  async run({ host, args: [task = "", request], flags }) {
    const data = await brief(host, { task, request, stream: flags.text("stream") });
    return { data, text: () => data.text };
  },
};

import { report } from "@bmad/sdk";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Print a Markdown report of a run, for a pull request",
  flags: STREAM_FLAG,
  example: "report > pull-request.md",
  async run({ host, args: [id], flags }) {
    const data = await report(host, { id, stream: flags.text("stream") });
    return { data, text: () => data.markdown };
  },
};

import { overview, report } from "@bmad/sdk";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Print a Markdown report of a run, for a pull request",
  flags: { all: { description: "Report on the whole product, across runs" }, ...STREAM_FLAG },
  example: "report > pull-request.md",
  async run({ host, args: [id], flags }) {
    const data = await (flags.has("all") ? overview : report)(host, { id, stream: flags.text("stream") });
    return { data, text: () => data.markdown };
  },
};

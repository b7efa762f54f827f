import { cancel } from "@bmad/sdk";
import type { Command } from "../command.js";
import { renderRun } from "../render/run.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Stop a run and its agents, and keep the work",
  flags: STREAM_FLAG,
  example: "cancel",
  async run({ host, args: [id], flags }) {
    const data = await cancel(host, { id, stream: flags.text("stream") });
    return { data, text: () => renderRun(data) };
  },
};

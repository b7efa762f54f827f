import { cancel } from "@bmad/sdk";
import { closingLines } from "../attend.js";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Stop a run and its agents, and keep the work",
  flags: { story: { value: "id", description: "Stop only this story, and let the rest go on" }, ...STREAM_FLAG },
  example: "cancel --story 1.2",
  async run({ host, args: [id], flags }) {
    const story = flags.text("story");
    const data = await cancel(host, { id, story, stream: flags.text("stream") });
    const rest = `Story ${story} is stopped, and its work is kept. Run ${data.id} goes on with all that does not need it.`;
    const text = story !== undefined && data.status === "running" ? rest : await closingLines(host, data);
    return { data, text: () => text };
  },
};

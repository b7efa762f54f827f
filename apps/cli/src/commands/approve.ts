import { approve } from "@bmad/sdk";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["<artifact>"],
  summary: "Record your approval of a document as it reads now",
  flags: STREAM_FLAG,
  example: "approve prd",
  async run({ host, args: [artifact = ""], flags }) {
    const data = await approve(host, { artifact, stream: flags.text("stream") });
    const text = (): string =>
      data.changed
        ? `Approved ${data.path}. The record is ${data.record}; commit it with the plan.`
        : `${data.path} was approved on ${data.approvedAt.slice(0, 10)}, and has not changed.`;
    return { data, text };
  },
};

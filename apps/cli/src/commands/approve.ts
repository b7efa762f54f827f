import { approve } from "@bmad/sdk";
import type { Handler } from "../command.js";

export const approveCommand: Handler = async ({ host, args: [artifact = ""], flags }) => {
  const data = await approve(host, { artifact, stream: flags.text("stream") });
  const text = (): string =>
    data.changed
      ? `Approved ${data.path}. The record is ${data.record}; commit it with the plan.`
      : `${data.path} was approved on ${data.approvedAt.slice(0, 10)}, and has not changed.`;
  return { data, text };
};

import { status } from "@bmad/sdk";
import type { Handler } from "../command.js";
import { renderStatus } from "../render/status.js";

export const statusCommand: Handler = async ({ host, flags }) => {
  const data = await status(host, { stream: flags.text("stream") });
  return { data, text: () => renderStatus(data) };
};

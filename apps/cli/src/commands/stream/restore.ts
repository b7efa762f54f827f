import { restoreStream } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { renderNewStream } from "../../render/streams.js";
import { namedStream, PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Bring a stream back from the archive",
  flags: PROJECT_FLAG,
  example: "stream restore payments",
  async run(context) {
    const data = await restoreStream(context.host, namedStream(context));
    return { data, text: () => renderNewStream("Restored", data) };
  },
};

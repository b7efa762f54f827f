import { preview } from "@bmad/sdk";
import type { Command } from "../command.js";
import { printable } from "../render/diagnostics.js";
import { SANDBOX_FLAG, STREAM_FLAG } from "../shared-flags.js";
import { untilStopped } from "../stop-signals.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Start the app from a run's branch, on empty services, to try it before you merge",
  flags: { ...STREAM_FLAG, ...SANDBOX_FLAG },
  example: "preview",
  run: ({ host, args: [id], flags, json }) =>
    untilStopped(async (signal) => {
      const onOutput = (text: string): void => void process.stderr.write(printable(text));
      const { ended, ...ready } = await preview(host, { id, stream: flags.text("stream") }, { signal, onOutput });
      const text = `The app on ${ready.branch} is at ${ready.url}\nIts data goes when it stops. Press Ctrl+C to stop.`;
      process.stdout.write(`${json ? JSON.stringify(ready) : text}\n`);
      await ended;
      return undefined;
    }),
};

import { showCockpit, startCockpit } from "../cockpit.js";
import type { Command } from "../command.js";
import { SANDBOX_FLAG } from "../shared-flags.js";

export const command: Command = {
  summary: "Open the cockpit in the browser, and serve its API on this machine",
  flags: {
    port: { value: "port", description: "The default is 3008. With 0, any free port" },
    "no-open": { description: "Print the link, and open no browser" },
    ...SANDBOX_FLAG,
  },
  example: "serve --port 4000",
  async run(context) {
    return showCockpit(context, await startCockpit(context.host, context.flags.number("port")));
  },
};

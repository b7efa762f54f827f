import { serve } from "@bmad/server";
import type { Handler } from "../command.js";

export const serveCommand: Handler = async ({ host, flags }) => {
  const { url, token } = await serve(host, { port: flags.number("port") });
  return {
    data: { url, token },
    oneLine: true,
    text: () => [`Serving at ${url}/#token=${token}`, "Press Ctrl+C to stop."].join("\n"),
  };
};

import { fileURLToPath } from "node:url";
import type { Host } from "@bmad/sdk";
import { type RunningServer, serve } from "@bmad/server";
import open from "open";
import type { CommandOutput, Context } from "./command.js";

/** The build puts it beside the bundle. */
const PAGES = fileURLToPath(new URL("cockpit", import.meta.url));

export function startCockpit(host: Host, port: number | undefined): Promise<RunningServer> {
  return serve(host, { port, pages: PAGES });
}

/** Gives the link to a page of the cockpit, and opens it if a person is there. */
export function showCockpit(
  { interactive, flags }: Context,
  { url, token }: RunningServer,
  page = "/",
): CommandOutput & { data: object } {
  const link = `${url}${page}#token=${token}`;
  if (interactive && !flags.has("no-open")) {
    open(link).catch(() => process.stderr.write("No browser could be opened. Open the link yourself.\n"));
  }
  return { data: { url, token }, oneLine: true, text: () => `The cockpit is at ${link}\nPress Ctrl+C to stop.` };
}

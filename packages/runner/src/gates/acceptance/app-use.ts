// How a gate asks for the app to be started and used, and what it learns.
import * as z from "zod";
import type { AppUse, CommandRequest, CommandResult } from "../command.js";

/** Where scenarios for an app are committed. Their names end in `.scenario.mjs`, which no other runner takes for its own. */
export const SCENARIO_FOLDER = "e2e/qa-scenarios";

export const NO_BROWSER_HINT = "Install Chrome or Chromium, or name one in CHROME_PATH.";

/** The part of a command that uses the app. The app is among its arguments, so that a pass is never reused for another. */
export function appCommand(use: AppUse): Pick<CommandRequest, "command" | "app" | "args"> {
  const command = `"$BMAD_FILES/app" ${use.purpose}`;
  return use.purpose === "scenarios"
    ? { command: `${command} "$@"`, app: use }
    : { command, app: use, args: [JSON.stringify(use.app)] };
}

const fileName = z.string().optional();

const pageSchema = z.object({
  path: z.string(),
  status: z.number().optional(),
  noAnswer: z.string().optional(),
  /** Given if a browser opened it. */
  seen: z
    .object({
      text: z.string(),
      errors: z.array(z.string()),
      failedRequests: z.array(z.string()),
      overlay: z.string().optional(),
      picture: fileName,
    })
    .optional(),
});

const resultSchema = z.object({
  file: z.string(),
  titles: z.array(z.string()),
  status: z.string(),
  assertions: z.number(),
  actions: z.number(),
  steps: z.array(z.string()),
  error: z.string(),
  page: z.string(),
  picture: fileName,
  trace: fileName,
});

const reportSchema = z.object({
  notStarted: z.string().optional(),
  /** Why Playwright did not get to its end. */
  stopped: z.string().optional(),
  /** Given if a page was not opened: what went wrong, or nothing if no browser was found. */
  noBrowser: z.string().optional(),
  pages: z.array(pageSchema).default([]),
  scenarios: z.array(resultSchema).default([]),
  loadErrors: z.array(z.string()).default([]),
  /** The end of what the app printed. */
  log: z.string(),
});

export type PageVisit = z.output<typeof pageSchema>;
export type AppReport = z.output<typeof reportSchema>;

/** A job with no report never got as far as the app: its set-up, a service or `prepare` failed. */
export function appReport({ reports: [text = ""], failure, output }: CommandResult): AppReport {
  try {
    return reportSchema.parse(JSON.parse(text));
  } catch {
    return reportSchema.parse({ notStarted: failure ?? "It reported nothing.", log: output.slice(-4000) });
  }
}

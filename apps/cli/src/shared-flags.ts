import type { Context } from "./command.js";
import type { Flag } from "./flags.js";

export const STREAM_FLAG: Record<string, Flag> = {
  stream: { value: "name", description: "Use this stream's plan" },
};

/** For each command that runs agents or the project's code. */
export const SANDBOX_FLAG: Record<string, Flag> = {
  "no-sandbox": { description: "Run agents and tests as you, with all that you can reach" },
};

export const RUN_FLAG: Record<string, Flag> = {
  run: { value: "id", description: "This run, and not the latest" },
  ...STREAM_FLAG,
};

export const DRY_RUN_FLAG: Record<string, Flag> = {
  "dry-run": { description: "Show the changes as diffs, and make none" },
};

export const MODE_FLAG: Record<string, Flag> = {
  mode: { value: "mode", description: "Search auto (every source), local, user or strict (git only)" },
};

export const PROJECT_FLAG: Record<string, Flag> = {
  project: { value: "name", description: "Use this registered project, and not the current folder's" },
};

export function namedStream({ args: [stream = ""], flags }: Context): { project?: string; stream: string } {
  return { project: flags.text("project"), stream };
}

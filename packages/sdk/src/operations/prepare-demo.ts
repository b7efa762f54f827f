import * as fs from "node:fs/promises";
import { join } from "node:path";
import { BmadError, readText } from "@bmad/core";
import { openGit } from "@bmad/git";
import { parseDocument } from "yaml";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";

/** Settings of the demo's repository alone, so that it works whatever the user's git has or lacks. */
const GIT_SETTINGS = {
  "user.name": "bmad-swarm demo",
  "user.email": "demo@example.invalid",
  "commit.gpgSign": "false",
  "core.hooksPath": ".git/hooks",
};

const input = z.object({
  /** The folder that holds the example's `project/` and `agent/`. */
  example: z.string(),
  /** A real agent to use in place of the recorded one. */
  runtime: z.enum(["claude", "opencode"]).optional(),
  /** How long the recorded agent pauses at each step, so that a person can follow it. */
  paceMs: z.int().min(0).max(60_000).default(0),
});

/** Turns the host's folder, which must be empty, into a repository of the example project that is ready to run. */
export const prepareDemo = defineOperation(input, async (host, { example, runtime, paceMs }): Promise<void> => {
  if ((await fs.readdir(host.cwd, { withFileTypes: true })).length > 0) {
    throw new BmadError("folder-not-empty", `${host.cwd} is not empty.`, {
      hint: "Give the demo a new folder.",
      kind: "conflict",
    });
  }
  await fs.cp(join(example, "project"), host.cwd, { recursive: true });
  const command = [process.execPath, join(example, "agent", "replay.mjs"), String(paceMs)];
  await setRunOptions(host.cwd, runtime ? { runtime } : { runtime: "command", command, sandbox: false });

  const git = openGit(host.cwd, host.env);
  await git.run(["init", "--quiet", "--initial-branch=main", "--template="]);
  for (const setting of Object.entries(GIT_SETTINGS)) await git.run(["config", ...setting]);
  await git.run(["add", "--all", "--force"]);
  await git.run(["commit", "--quiet", "--message", "Plan Fairshare"]);
});

async function setRunOptions(root: string, options: Record<string, unknown>): Promise<void> {
  const path = join(root, "swarm.yaml");
  const config = parseDocument(await readText(fs, path));
  for (const [key, value] of Object.entries(options)) config.setIn(["run", key], value);
  await fs.writeFile(path, config.toString());
}

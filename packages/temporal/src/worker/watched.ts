import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import type { Environment } from "@bmad/git";

/** `env` with a mark, by which the built `watchdog.ts` ends every process that inherits it once this one is gone. */
export function watched(env: Environment, watchdog: string): Environment {
  const mark = `BMAD_WORKER_${randomBytes(8).toString("hex")}`;
  spawn(process.execPath, [watchdog, mark], { detached: true, stdio: ["pipe", "ignore", "ignore"] }).unref();
  return { ...env, [mark]: "1" };
}

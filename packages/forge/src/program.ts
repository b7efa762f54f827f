import { execFile } from "node:child_process";
import type { Environment } from "@bmad/git";

/** What a program of the user's prints, or `undefined` if it is not installed or fails. */
export function outputOf(program: string, args: string[], env: Environment): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(program, args, { env, timeout: 30_000 }, (error, stdout) => resolve(error ? undefined : stdout.trim()));
  });
}

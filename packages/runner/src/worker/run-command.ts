import { runShell } from "@bmad/runtimes";
import type { CommandFailure } from "./jobs.js";

/** Runs a set-up or test command. `what` is its name in a sentence, such as "The tests". */
export async function runCommand(
  what: string,
  options: Parameters<typeof runShell>[0] & { timeoutMs: number },
): Promise<CommandFailure | undefined> {
  const { exitCode, timedOut, output } = await runShell(options);
  if (exitCode === 0) return undefined;
  const ending = exitCode === null ? "was stopped" : `exited with ${exitCode}`;
  const how = timedOut ? `ran for more than ${options.timeoutMs / 1000} s` : ending;
  return { reason: `${what} failed: \`${options.command}\` ${how}.`, output };
}

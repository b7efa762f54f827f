import { errorCode, errorMessage, isBmadError } from "@bmad/core";
import { EXIT } from "./command.js";

export interface Failure {
  error: { code: string; message: string; hint: string };
  exitCode: number;
}

/** Tells an expected failure, and the system's, from a bug of ours. */
export function describeFailure(thrown: unknown): Failure {
  if (isBmadError(thrown)) {
    const { code, message, hint, kind } = thrown;
    return {
      error: { code, message, hint },
      exitCode: kind === "usage" || kind === "not-found" ? EXIT.usage : EXIT.failed,
    };
  }
  if (/^E[A-Z]+$/.test(errorCode(thrown) ?? "")) {
    const hint = "Check the path, its permissions and the free space, then run the same command again.";
    return { error: { code: "io-error", message: errorMessage(thrown), hint }, exitCode: EXIT.failed };
  }
  const hint = `This is a bug in bmad-swarm. Please report it with this trace:\n${(thrown as Error | undefined)?.stack}`;
  return { error: { code: "internal-error", message: errorMessage(thrown), hint }, exitCode: EXIT.failed };
}

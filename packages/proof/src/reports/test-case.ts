export interface Failure {
  /** The error's type and message. */
  headline: string;
  /** All that the report says of it, such as the stack. */
  detail: string;
}

export interface TestCase {
  /** From the outermost group to the test's own name. */
  path: string[];
  status: "passed" | "failed" | "skipped";
  failure?: Failure;
}

const HEADLINE_LINES = 8;

/** The start of an error's text, without its stack. */
export function headlineOf(text: string): string {
  const [message = ""] = text.trim().split(/\n\s+at /, 1);
  return message.split("\n", HEADLINE_LINES).join("\n");
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** What the probes of an instrumented run wrote. It comes back among the reports. */
export function isHitLog(report: string): boolean {
  return /^\d+\t/.test(report);
}

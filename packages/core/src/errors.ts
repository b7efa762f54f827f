export interface BmadErrorOptions {
  /** What the user can do about it. */
  hint: string;
  /** `usage` is the caller's to correct: bad arguments or configuration. The default is `failed`. */
  kind?: ErrorKind;
  cause?: unknown;
}

export type ErrorKind = "usage" | "not-found" | "conflict" | "failed";

/** An expected failure, as opposed to a bug. Its `code` is stable; its wording is not. */
export class BmadError extends Error {
  override readonly name = "BmadError";
  readonly code: string;
  readonly hint: string;
  readonly kind: ErrorKind;

  constructor(code: string, message: string, { hint, kind = "failed", cause }: BmadErrorOptions) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.hint = hint;
    this.kind = kind;
  }
}

/** Tests fields and not the class, because a program may load two versions of this package. */
export function isBmadError(error: unknown, code?: string): error is BmadError {
  return (
    errorCode(error) !== undefined && (error as Error).name === "BmadError" && (!code || errorCode(error) === code)
  );
}

/** A handler for `catch` that gives `undefined` for our errors with these codes, or with any if none is named. */
export function ignoreError(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!isBmadError(error) || (codes.length > 0 && !codes.includes(error.code))) throw error;
  };
}

/** The `code` of one of our errors or of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message and any hint, for a place that has room for only one text. */
export function describeError(error: unknown): string {
  return isBmadError(error) ? `${error.message} ${error.hint}` : errorMessage(error);
}

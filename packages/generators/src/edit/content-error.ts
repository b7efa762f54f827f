import { BmadError, type Diagnostic, toDiagnostic } from "@bmad/core";

/** A fault at a line of the text that was given. Whoever knows the file's name adds it. */
export class ContentError extends BmadError {
  readonly line: number;

  constructor(code: string, message: string, { line, hint }: { line: number; hint: string }) {
    super(code, message, { hint });
    this.line = line;
  }
}

export function diagnose(error: BmadError, file: string): Diagnostic {
  return { ...toDiagnostic(error, file), line: error instanceof ContentError ? error.line : undefined };
}

import { BmadError } from "@bmad/core";

/** A fault at a line of the text that was given. Whoever knows the file's name adds it. */
export class ContentError extends BmadError {
  readonly line: number;

  constructor(code: string, message: string, { line, hint }: { line: number; hint: string }) {
    super(code, message, { hint });
    this.line = line;
  }
}

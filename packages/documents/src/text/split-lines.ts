import { withoutBom } from "@bmad/core";

/** A file's lines, whichever line ends it has. */
export function splitLines(text: string): string[] {
  return withoutBom(text).split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}

import { plainLine } from "@bmad/core";
import { withoutReferences } from "@bmad/git";

/** Someone's text on one line of Markdown. Nothing in it is read as markup, a mention or an issue to close. */
export function plainText(text: string, maxLength = 600): string {
  return withoutReferences(plainLine(text, maxLength)).replace(/[\\`*_[\]<>|#~&$]/g, "\\$&");
}

import { withoutReferences } from "@bmad/git";

/** Someone's text on one line of Markdown. Nothing in it is read as markup, a mention or an issue to close. */
export function plainText(text: string, maxLength = 600): string {
  const letters = Array.from(text.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const line = letters.length > maxLength ? `${letters.slice(0, maxLength).join("")}…` : letters.join("");
  return withoutReferences(line).replace(/[\\`*_[\]<>|#~&$]/g, "\\$&");
}

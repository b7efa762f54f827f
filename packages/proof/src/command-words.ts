import { parse } from "shell-quote";

/**
 * Each word of a shell command that may name a file or a script. A quoted word may be a path with a space in it, or a
 * command for another shell, so it is given whole and in its parts.
 */
export function commandWords(command: string): string[] {
  // The parser would take the rest of a script for a comment, and throw at a `${` that is not closed.
  return parse(command.replace(/[#$]/g, " ")).flatMap((entry) => {
    const word = typeof entry === "string" ? entry : "pattern" in entry ? entry.pattern : "";
    const parts = /[\s;&|]/.test(word) && word.length < command.length ? commandWords(word) : [];
    return word === "" ? [] : [word, ...(/^[\w-]+=(.+)/.exec(word)?.slice(1) ?? []), ...parts];
  });
}

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Line } from "./line.js";
import { plain } from "./plain.js";

const wideSpace = /\s{2,}|[^\S ]/g;

/** Beside punctuation, and in scripts that wrap anywhere, a space may be all that is left of a line end. */
const idleSpace = /(?<![0-9A-Za-z\u00C0-\u1FFF]) | (?![0-9A-Za-z\u00C0-\u1FFF])/g;

/** Wrapped to the start of a line, it cannot be told from a bullet. */
const loneDash = /(?<= )- /g;

/** A short hash of what the texts say, whatever their layout. */
export function fingerprint(...texts: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(texts.map(canonical).join("\n")))).slice(0, 16);
}

export function canonical(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[✅☑✔✓⬜☐]\uFE0F?/g, "")
    .replace(wideSpace, " ")
    .replace(loneDash, "")
    .replace(idleSpace, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** The lines as one plain text. They are joined first, since emphasis and links may span a line end. */
export function wording(lines: Line[]): string {
  return plain(lines.map(({ raw }) => raw).join(" ")).replace(wideSpace, " ");
}

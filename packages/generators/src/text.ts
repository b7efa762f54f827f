import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A file's text, with the path that diagnostics should give for it. */
export interface TextFile {
  path: string;
  text: string;
}

export function toLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

export function lineEndingOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Gives `text` the line endings that `model` has. */
export function withLineEndingsOf(model: string, text: string): string {
  return toLf(text).replaceAll("\n", lineEndingOf(model));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Blind to line endings, because git converts them on checkout and that is nobody's edit. */
export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(toLf(text)))).slice(0, 16);
}

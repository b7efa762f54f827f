import { join } from "node:path";

/** A list that is written as text, since one entry to a line would hide it. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

export function within(folder: string, names: string): string[] {
  return words(names).map((name) => join(folder, name));
}

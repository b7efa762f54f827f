/** Shell commands, to be run in the package's folder. */
export interface Commands {
  setup?: string;
  test?: string;
  /** Runs only the test files in `"$@"`. Given only where reports are asked for. */
  testFiles?: string;
}

/** What a manifest says of its package. */
export interface Manifest extends Commands {
  language: string;
  name?: string;
  description?: string;
  dependencies: string[];
  /** Where no dependency names the test framework. */
  testing?: string;
  produces?: "cli" | "library";
  /** Its members are set up and tested from here. */
  workspace?: boolean;
  /** Node's package manager. */
  manager?: string;
}

export interface Folder {
  /** The names of the files directly in it. */
  names: string[];
  /** Every known file under it, relative to it. */
  descendants: () => string[];
  /** The text of one of those files, or "" if it is not there. */
  read: (name: string) => Promise<string>;
}

export interface Ecosystem {
  /** The names of its manifests, the most telling first. */
  manifests: RegExp[];
  read(folder: Folder, manifest: string): Promise<Manifest>;
}

/** The value under `keys` in parsed data of unknown shape. */
export function dig(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data);
}

export function textAt(data: unknown, ...keys: string[]): string | undefined {
  const value = dig(data, ...keys);
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

export function keysAt(data: unknown, ...keys: string[]): string[] {
  return Object.keys(dig(data, ...keys) ?? {});
}

/** The first group of every match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

export function shellWord(word: string): string {
  const safe = word.startsWith("-") ? `./${word}` : word;
  return /^[\w./@+-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}

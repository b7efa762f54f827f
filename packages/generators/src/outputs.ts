/** Something that should exist in a project. Paths are relative to its root, with "/". */
export type Output = FileOutput | BlockOutput | JsonOutput | FolderOutput;

export interface FileOutput {
  /** A `file` is kept up to date. A `seed` is written only where there is none, and is the user's from then on. */
  kind: "file" | "seed";
  path: string;
  text: string;
  /** For a seed: `text` is the existing file with additions. It is written, and removal takes the additions out. */
  amends?: boolean;
  /** What to tell someone whose own file, or own edit, is in the way. */
  hints?: { clash?: string; edited?: string };
}

/** A marked block in a Markdown file that is otherwise the user's. */
export interface BlockOutput {
  kind: "block";
  path: string;
  id: string;
  text: string;
}

/** Keys and list items in a JSON file that is otherwise the user's. */
interface JsonOutput {
  kind: "json";
  path: string;
  entries: JsonEntry[];
}

export interface JsonEntry {
  at: string[];
  value: unknown;
  /** `at` names a list, and `value` is one item of it. */
  append?: boolean;
  /** Text that only our item holds. It lets an edited item be recognised, and not added a second time. */
  marker?: string;
}

export interface FolderOutput {
  kind: "folder";
  path: string;
}

import { splitLines } from "../text/split-lines.js";

export interface DependencyRow {
  /** The epic or story, as written. */
  key: string;
  needs: string[];
  line: number;
}

/** The rows of a sprint file's `dependencies:` map, such as `epic-4: [epic-2, epic-7]`. */
export function readDependencyMap(text: string): DependencyRow[] {
  const rows: DependencyRow[] = [];
  let isInMap = false;
  for (const [index, line] of splitLines(text).entries()) {
    if (/^\w/.test(line)) isInMap = /^(?:(?:epic|story)[_-])?dependencies:/i.test(line);
    const [, key, list] = (isInMap && /^\s{1,20}([\w.-]{1,200}):\s*\[([^\]]*)\]/.exec(line)) || [];
    if (key && list !== undefined) rows.push({ key, needs: list.match(/[^\s,"'][^,"']*/g) ?? [], line: index + 1 });
  }
  return rows;
}

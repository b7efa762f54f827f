import { classifyFile } from "../classify.js";
import type { RunResult } from "../model.js";
import { isOfFile, type TestOutcome } from "../reports/outcomes.js";
import { baseName, isHitLog } from "../reports/test-case.js";

/**
 * The tests in which code ran, as nearly as the runner lets a probe tell: "file\ttitle\t" is one test, "file\t" all in a file,
 * and "" any. So one scope holds another if it is the start of it.
 */
export type Scope = string;

export interface Hit {
  /** Of a file, a function or a site. */
  id: number;
  scope: Scope;
  /** The test file, as the runner knows it. */
  path: string;
}

/** In the order in which they came. */
export function hitsOf({ reports }: RunResult): Hit[] {
  const lines = reports.filter(isHitLog).flatMap((log) => log.split("\n"));
  return [...new Set(lines)].filter(Boolean).map((line) => {
    const [id = "", named = "", title = ""] = line.split("\t");
    // Under node:test, a program that a test starts takes itself for the test file.
    const path = title === "" && !isTestFile(named) ? "" : named;
    return { id: Number(id), path, scope: path && `${baseName(path)}\t${title && `${title}\t`}` };
  });
}

function isTestFile(path: string): boolean {
  return classifyFile(path) === "test" || /(^|[/-])test(-[^/]*)?\.\w+$/.test(path);
}

export function overlaps(a: Scope, b: Scope): boolean {
  return a.startsWith(b) || b.startsWith(a);
}

const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()}`;

/** Whether the test can be one of the scope's. Node's runner names no file, unless in a failure's stack. */
export function isInScope(id: string, { failure }: Pick<TestOutcome, "failure">, scope: Scope): boolean {
  const [file = "", title = ""] = scope.split("\t");
  const isInFile = isOfFile(id, file);
  if (isInFile === false) return false;
  if (title !== "") return wordsOf(id).endsWith(wordsOf(title));
  return isInFile ?? failure?.detail.includes(file) ?? true;
}

// The part of a diff that a reviewer is paid to read.
import { classifyFile, type FileKind, isSourceFile } from "@bmad/proof";
import { parsePatch } from "diff";
import { resultOf } from "../engine/results.js";
import type { EngineState } from "../engine/state.js";
import { isWithin } from "./protection.js";

/** In characters. */
const ROOM = 36_000;
/** Any developer can call a file generated, so one that is cheap to read is shown all the same. */
const SMALL = 2000;
/** Less of a file than this is not worth showing. */
const LEAST_PART = 4000;

const GENERATED_NAME =
  /\.(min\.\w+|(js|css)\.map|(gen|generated|pb|g)\.\w+)$|_pb2\.py$|(^|\/)(_*generated_*|vendor|node_modules)\//;
const GENERATED_HEADER =
  /^@@ -\S+ \+1\b.*\n(.*\n){0,4}[ +]\s*(\/[/*]|[#*]|--|<!--).*(@generated|do not edit|auto-?generated)/im;

export interface ReviewDiff {
  diff: string;
  /** Each file that is not there in full, with why. */
  leftOut: string[];
}

export interface Derived {
  /** The project's folder in the repository. */
  prefix: string;
  /** The files and folders that `run.generate` writes. */
  generated: readonly string[];
  /** Those of the plan and its records, where they are not what is reviewed. */
  known?: readonly string[];
  /** Whether another reviewer has read this file of tests as it stands. */
  isReviewedTest?: (path: string) => boolean;
}

/** Source first, then tests, settings and documents. Lockfiles, generated files and what does not fit are only named. */
export function reviewDiff(patch: string, derived: Derived): ReviewDiff {
  const files = patch
    .split(/(?<=\n)(?=diff --git )/)
    .filter(Boolean)
    .map((text) => ({ text: withShortHeader(text).replace(/\n?$/, "\n"), path: pathOf(text, derived.prefix) }))
    .filter(({ path }) => !derived.known?.some((place) => isWithin(path, place)))
    .map((file) => ({ ...file, kind: classifyFile(file.path) }))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const shown: ReviewDiff = { diff: "", leftOut: [] };
  for (const { path, text, kind } of files) {
    const room = ROOM - shown.diff.length;
    if (kind === "lockfile") shown.leftOut.push(`${path}: a lockfile`);
    else if (isGenerated(path, text, derived)) shown.leftOut.push(`${path}: generated`);
    else if (kind === "test" && derived.isReviewedTest?.(path)) shown.leftOut.push(`${path}: reviewed before`);
    else if (text.length <= room) shown.diff += text;
    else {
      // It leaves room for the files behind it.
      const part = room >= 2 * LEAST_PART ? text.slice(0, text.lastIndexOf("\n", room / 2) + 1) : "";
      shown.diff += part;
      shown.leftOut.push(`${path}: too long, so read ${part ? "the rest" : "it"} yourself`);
    }
  }
  return shown;
}

/** The files that were changed only by work which a reviewer approved, from the top of the repository. */
export function reviewedPaths({ records }: Pick<EngineState, "records">): Set<string> {
  const changedBy = (isReviewed: boolean): string[] =>
    Object.values(records)
      .filter((record) => (resultOf(record, "review")?.passed === true) === isReviewed)
      .flatMap(({ results }) => results.check?.facts.paths ?? []);
  const unreviewed = new Set(changedBy(false));
  return new Set(changedBy(true).filter((path) => !unreviewed.has(path)));
}

/** Git names a file three times, and gives its blobs too. */
function withShortHeader(text: string): string {
  return text.replace(/^[^]*?(?=^@@ )/m, (header) => header.replace(/^(index|---|\+\+\+) .*\n/gm, ""));
}

function isGenerated(path: string, text: string, { generated }: Derived): boolean {
  if (generated.some((place) => isWithin(path, place.replace(/\/$/, "")))) return true;
  return text.length > SMALL && (GENERATED_NAME.test(path) || GENERATED_HEADER.test(text.slice(0, SMALL)));
}

function rankOf({ path, kind }: { path: string; kind: FileKind }): number {
  if (kind === "code") return isSourceFile(path) ? 0 : 1;
  if (kind === "test") return 2;
  return ["document", "expected-output", "test-support"].includes(kind) ? 4 : 3;
}

/** From the project's folder. */
function pathOf(text: string, prefix: string): string {
  const [header = ""] = text.split("\n@@ ", 1);
  const { oldFileName = "", newFileName = "" } = parsePatch(`${header}\n`)[0] ?? {};
  const named = [newFileName, oldFileName].find((name) => /^[ab]\//.test(name));
  const fullPath = named?.slice(2) ?? / "?b\/(.*?)"?\n/.exec(header)?.[1] ?? "";
  return fullPath.startsWith(prefix) ? fullPath.slice(prefix.length) : prefix.replace(/[^/]+/g, "..") + fullPath;
}

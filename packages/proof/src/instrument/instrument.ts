import { descendantsOf, type Language } from "@bmad/syntax";
import type { ChangedFunction, CodeFile } from "../code/changed-code.js";
import { isComment } from "../code/functions.js";
import { type Edit, hasSwitches, replace } from "../mutators/mutator.js";
import { csharp, go, java, rust } from "./compiled.js";
import type { Dialect, Switches } from "./dialect.js";
import { applyEdits } from "./edits.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

const DIALECTS: Record<Language, Dialect> = {
  javascript: javascript(false),
  typescript: javascript(true),
  tsx: javascript(true),
  python,
  go,
  rust,
  java,
  csharp,
};
/** Comments that a compiler, a bundler or a documentation test reads. */
const DIRECTIVE =
  /^(\/\/[/!]|\/\*!|\/\/go:|\/\/ *\+build|#!)|@(jsx|ts-|vite-|flow)|__PURE__|webpack|coding[:=]|#include/;

export function isSwitched({ tree }: CodeFile): boolean {
  return tree !== undefined && hasSwitches(tree.language);
}

export function probeOf({ tree, id }: CodeFile, each: ChangedFunction): Edit | undefined {
  return tree && DIALECTS[tree.language].probe(each.node, each.id, id);
}

/** A copy that does the same, and records what is run. It lacks the new comments, so a test that looks for one fails on it. */
export function withProbes(file: CodeFile): string {
  const { tree, text, id, functions, sites, newLines } = file;
  if (!tree) return text;
  const comments = descendantsOf(tree.root).filter(
    (node) => isComment(node) && newLines.has(node.line) && !DIRECTIVE.test(node.text),
  );
  return applyEdits(text, [
    ...DIALECTS[tree.language].support(tree.root, id, undefined),
    ...functions.flatMap((each) => probeOf(file, each) ?? []),
    ...(isSwitched(file) ? sites.flatMap(({ edits }) => edits) : []),
    ...comments.flatMap((node) => replace(node, node.text.replace(/[^\n]/g, " "))),
  ]);
}

export function withMutants({ tree, text, id, sites }: CodeFile, switches: NonNullable<Switches>): string {
  return applyEdits(text, [
    ...(tree ? DIALECTS[tree.language].support(tree.root, id, switches) : []),
    ...sites.filter((site) => site.id in switches).flatMap(({ edits }) => edits),
  ]);
}

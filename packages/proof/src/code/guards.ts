// Without a sandbox, removing a guard is unsafe: a test that expects a dangerous call to be refused would really make
// it.
import { ancestorsOf, childOf, declarationsOf, descendantsOf, type SyntaxNode } from "@bmad/syntax";
import type { MutatorName } from "../mutators/mutator.js";
import type { CodeFile, Site } from "./changed-code.js";
import { enclosingFunction } from "./functions.js";

/** A call may be to a function that throws, and a pattern may strip what is dangerous. */
const GUARDS = new Set<MutatorName>(["condition", "throw", "call", "pattern"]);
const HARMLESS = new Set<MutatorName>(["return", "literal"]);
const DECIDES = /\b(if|elif|elsif|unless|while|until|case|when|guard|test|exit|die|raise|throw|require)\b|&&|\|\||\[ /;

export interface Guards {
  /** Whether a mutant there leaves every decision as it is, and hands no call another argument. */
  isHarmless(file: CodeFile, site: Site): boolean;
  /** Whether code that the base has gains a guard, or one of its guards is altered. */
  areAddedToOldCode: boolean;
}

export function guardsOf(files: readonly CodeFile[]): Guards {
  const deciding = decidingNames(files);
  const decides = ({ text }: CodeFile, { node, line, owner }: Site): boolean =>
    node
      ? deciding.has(owner?.name ?? "") ||
        [node, ...ancestorsOf(node)].some((each) => isDecision(each) || deciding.has(nameGivenBy(each)))
      : DECIDES.test(text.split("\n")[line - 1] ?? "");
  const isInOldCode = ({ owner, node }: Site): boolean => (owner ? owner.isAltered : !node || !enclosingFunction(node));
  const gainsGuard = (file: CodeFile): boolean =>
    file.tree
      ? file.sites.some((site) => isInOldCode(site) && (GUARDS.has(site.mutator) || decides(file, site)))
      : file.isProduct && file.text.split("\n").some((line, at) => file.newLines.has(at + 1) && DECIDES.test(line));

  return {
    areAddedToOldCode: files.some((file) => !file.isAdded && gainsGuard(file)),
    isHarmless(file, site) {
      const { mutator, node, owner } = site;
      if (!HARMLESS.has(mutator) || decides(file, site)) return false;
      if (!node) return true;
      if (mutator === "literal" && ancestorsOf(node).some(({ type }) => type.startsWith("argument"))) return false;
      // An old function's callers, in files that did not change, may decide by its result.
      if (owner?.isAltered) return false;
      // A callback's result goes to a library, which may decide by it, as `filter` does.
      return mutator === "return" ? enclosingFunction(node) === owner?.node : !/^(true|false)$/i.test(node.text);
    },
  };
}

function isDecision({ field, parent }: SyntaxNode): boolean {
  if (field === "condition" || (field === "value" && /^(switch|match)_/.test(parent?.type ?? ""))) return true;
  if (field === "left") return /^(&&|\|\||and|or)$/.test(childOf(parent, "operator")?.text ?? "");
  return /^(assert_statement|if_clause)$/.test(parent?.type ?? "");
}

function nameGivenBy(node: SyntaxNode): string {
  if (!/declarator$|^assignment/.test(node.type)) return "";
  return (childOf(node, "name") ?? childOf(node, "left"))?.text ?? "";
}

/** The names that a condition reads, and those from which they are worked out. */
function decidingNames(files: readonly CodeFile[]): Set<string> {
  const namesIn = (node: SyntaxNode): string[] =>
    descendantsOf(node).flatMap(({ type, text }) => (type.endsWith("identifier") ? text : []));
  const trees = files.flatMap(({ tree }) => tree ?? []);
  const declared = trees.flatMap(declarationsOf).filter(({ kind }) => kind === "function" || kind === "variable");
  const names = new Set(trees.flatMap(({ root }) => descendantsOf(root).filter(isDecision).flatMap(namesIn)));
  for (const name of names) {
    for (const { node } of declared.filter((each) => each.name === name)) {
      for (const each of namesIn(node)) names.add(each);
    }
  }
  return names;
}

import { childOf, descendantsOf, type SyntaxNode } from "@bmad/syntax";
import type { CodeLocation } from "../model.js";
import { stemOf } from "../source/imports.js";
import type { CodeFile } from "./changed-code.js";
import { partsOf } from "./functions.js";

/** A framework or a package's users import these. */
const ENTRY = /(^|\/)((index|main|__init__|middleware|page|layout|route|\+\w+)\.\w+$|(pages|routes|app|api)\/.*\[)/;
const ROUTED = /(^|\/)(pages|routes|app)\//;

/**
 * New exported functions that no product code uses. Only the changed files need be searched, since the names are new.
 */
export function unusedExports(files: readonly CodeFile[]): CodeLocation[] {
  const words = files.map(({ tree, text }) =>
    tree
      ? descendantsOf(tree.root).flatMap((node) => (node.type.endsWith("identifier") ? node.text : []))
      : (text.match(/[\w$]+/g) ?? []),
  );
  return files.flatMap((file, at) => {
    if (ENTRY.test(file.path)) return [];
    const others = files.filter((other) => other !== file);
    const isImported = others.some(({ text }) => text.includes(stemOf(file.path)));
    return file.functions.flatMap(({ name, node, isAltered }): CodeLocation | [] => {
      const statement = exportOf(node);
      if (isAltered || !statement) return [];
      const isUsed = /^export default\b/.test(statement.text)
        ? isImported || ROUTED.test(file.path)
        : words.some((each, index) => each.filter((word) => word === name).length > Number(index === at));
      return isUsed ? [] : { id: `${file.path}#${name}`, file: file.path, line: node.line };
    });
  });
}

function exportOf(node: SyntaxNode): SyntaxNode | undefined {
  // A decorator may register a Python function, so only a plain one counts.
  if (node.type === "function_definition") return node.parent?.type === "module" ? node : undefined;
  const declarator = childOf(node.parent, "value") === node ? node.parent : undefined;
  const statement = declarator?.type === "variable_declarator" ? declarator.parent?.parent : node.parent;
  return statement?.type === "export_statement" && partsOf(statement).length > 0 ? statement : undefined;
}

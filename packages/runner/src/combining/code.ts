import type { TextConflict } from "@bmad/git";
import { ancestorsOf, childOf, type Parse, type SyntaxNode } from "@bmad/syntax";
import type { Inspection } from "./inspect.js";

/** Nodes that only declare something, so that two of them mean the same in either order. */
const DECLARATION =
  /comment|^(import|use|using)_|^export_specifier$|^(pair|shorthand_property_identifier|dotted_name|aliased_import)$|^enum_assignment$|_(declaration|definition|signature|item|spec|elem)$/;
const TEST_CALL = /^(test|it|describe|suite)(\.\w+)*[(`]/;
const FUNCTION = /function|method|lambda|constructor/;

type Versions = Record<"base" | "ours" | "theirs" | "merged", SyntaxNode>;

/** `undefined` if there is no grammar for the file, or if the grammar cannot read a side. */
export function compareCode(parse: Parse, sides: TextConflict, text: string): Inspection | undefined {
  const [base, ours, theirs, merged] = [sides.base ?? "", sides.ours, sides.theirs, text].map((each) =>
    parse(sides.path, each),
  );
  if (!base || !ours || !theirs || !merged || ours.errorLines.length + theirs.errorLines.length > 0) return undefined;
  if (merged.errorLines.length > 0) return { type: "clash", reason: "with both sides kept, it does not parse" };
  return compareNodes({ base: base.root, ours: ours.root, theirs: theirs.root, merged: merged.root });
}

/** For a node that both sides changed. Each child must come whole from one side, or else pass this same check. */
function compareNodes(versions: Versions): Inspection {
  const texts = (node: SyntaxNode): Set<string> => new Set(partsOf(node).map(({ text }) => text));
  const [inBase, inOurs, inTheirs, inMerged] = [
    texts(versions.base),
    texts(versions.ours),
    texts(versions.theirs),
    texts(versions.merged),
  ];
  const without = (node: SyntaxNode, ...others: Set<string>[]): SyntaxNode[] =>
    partsOf(node).filter(({ text }) => others.every((other) => !other.has(text)));
  const changed = {
    base: without(versions.base, inOurs, inTheirs, inMerged),
    ours: without(versions.ours, inBase, inMerged),
    theirs: without(versions.theirs, inBase, inMerged),
    merged: without(versions.merged, inBase, inOurs, inTheirs),
  };
  const addsOrdered = (side: SyntaxNode, other: Set<string>): boolean =>
    without(side, inBase, other).some((node) => inMerged.has(node.text) && !isDeclaration(node));
  const isText = inMerged.size === 0 && !isDeclaration(versions.merged);
  let isOrdered = isText || (addsOrdered(versions.ours, inTheirs) && addsOrdered(versions.theirs, inOurs));
  for (let index = 0; Object.values(changed).some((nodes) => index < nodes.length); index++) {
    const [base, ours, theirs, merged] = Object.values(changed).map((nodes) => nodes[index]);
    if (!base || !ours || !theirs || !merged) {
      const { line } = merged ?? versions.merged;
      return {
        type: "clash",
        reason: `with both sides kept, one side's code is inside the other's, near line ${line}`,
      };
    }
    const inner = compareNodes({ base, ours, theirs, merged });
    if (inner.type === "clash") return inner;
    isOrdered ||= inner.type === "ordered";
  }
  return { type: isOrdered ? "ordered" : "independent" };
}

function partsOf({ children }: SyntaxNode): SyntaxNode[] {
  return children.filter(({ isNamed }) => isNamed);
}

function isDeclaration(node: SyntaxNode): boolean {
  const { type, text } = node;
  // An import that names nothing is there for its effect, as a style sheet is.
  if (type === "import_statement") return !/^import\s*["']/.test(text);
  // The first route that fits a request takes it.
  if (type === "decorated_definition") return !/^\s*@[\w.]+\(\s*["']\//m.test(text);
  if (type === "export_statement" || TEST_CALL.test(text)) return true;
  const isVariable = /(lexical|variable|var)_declaration/.test(type) || isAssignment(node);
  return isVariable ? !ancestorsOf(node).some((each) => FUNCTION.test(each.type)) : DECLARATION.test(type);
}

/** Python's way to declare a variable. */
function isAssignment({ type, children: [first] }: SyntaxNode): boolean {
  return (
    type === "expression_statement" && first?.type === "assignment" && childOf(first, "left")?.type === "identifier"
  );
}

import { childOf, type SyntaxNode } from "@bmad/syntax";
import { enclosingFunction, isBlock, partsOf } from "../code/functions.js";
import { hasSwitches, type Mutator, wrap, wrongValue } from "./mutator.js";

/** By the declared type, since a compiled mutant must keep it. */
const WRONG: [type: RegExp, before: string, after: string][] = [
  [/^(bool|[Bb]oolean)$/, "!(", ")"],
  [/^f(32|64)$/, "(", ") + 1.0"],
  [/^(u?int\d*|[iu](\d+|size)|Integer|[Ll]ong|[Dd]ouble|float\d*|decimal)$/, "(", ") + 1"],
  [/^[Ss]tring$/, "(", ') + "~"'],
];

const RETURNS = /^(return_(statement|expression)|yield(_expression)?|arrow_expression_clause)$/;

export const returnValue: Mutator = {
  name: "return",
  title: "another return value",
  mutate(node, target) {
    if (!isReturned(node)) return undefined;
    if (hasSwitches(target.language)) return wrongValue(node, target);
    const declared = enclosingFunction(node)?.children.find(({ field }) =>
      /^(result|return_type|returns|type)$/.test(field ?? ""),
    );
    // Of Go's several results, the first is the value.
    const type = declared?.type === "parameter_list" ? childOf(partsOf(declared)[0], "type") : declared;
    const values = node.type === "expression_list" ? partsOf(node) : [node];
    const [, before, after] = WRONG.find(([pattern]) => pattern.test(type?.text ?? "")) ?? [];
    const isOneValue = values.length > 1 || type === declared;
    return values[0] && isOneValue && before && after ? wrap(values[0], ` ${before}`, after) : undefined;
  },
};

function isReturned(node: SyntaxNode): boolean {
  const { parent, field } = node;
  if (!parent) return false;
  if (parent.type === "arrow_function") return field === "body" && !isBlock(node);
  if (parent.type === "block" && parent.parent?.type === "function_item") {
    return partsOf(parent).at(-1) === node && !node.text.endsWith(";");
  }
  return RETURNS.test(parent.type) && partsOf(parent)[0] === node;
}

import { ancestorsOf, type SyntaxNode } from "@bmad/syntax";
import { isBareString } from "../code/functions.js";
import { hasSwitches, type Mutator, replace, wrap, wrongValue } from "./mutator.js";

const LITERAL =
  /^(true|false|number|integer|float|(template_|concatenated_)?string|(boolean|int|(decimal_)?integer|(interpreted_)?string)_literal)$/;
const FLIPPED: Record<string, string> = { true: "false", false: "true" };

export const literal: Mutator = {
  name: "literal",
  title: "another constant",
  mutate(node, target) {
    const { type, text, parent } = node;
    if (type === "jsx_text" && text.trim() !== "") return jsxText(node, target.id);
    if (!LITERAL.test(type) || !parent || isName(node, parent)) return undefined;
    if (parent.type === "jsx_attribute") return wrap(node, `{_bmad_value(${target.id}, `, ")}");
    if (hasSwitches(target.language)) return wrongValue(node, target);
    if (/^\d{1,9}$/.test(text)) return replace(node, String(Number(text) + 1));
    const other = /^"(?!"")[^]*"$/.test(text) ? `${text.slice(0, -1)}~"` : FLIPPED[text];
    return other ? replace(node, other) : undefined;
  },
};

/** A key, a docstring or a piece of a longer literal is no value of its own. */
function isName(node: SyntaxNode, parent: SyntaxNode): boolean {
  if (/^(key|name|alias|property|index|subscript)$/.test(node.field ?? "") || isBareString(parent)) return true;
  if (/^(concatenated_string|predefined_type|switch_case|expression_case)$/.test(parent.type)) return true;
  // In an attribute, a backslash and a line break are themselves, and an entity is decoded.
  if (parent.type === "jsx_attribute") return /[\\\n&]/.test(node.text);
  if (/\btypeof\b/.test(parent.type === "binary_expression" ? parent.text : "")) return true;
  return ancestorsOf(node).some(({ type }) => type === "interpolation");
}

/** The words go while the switch is on. Only the sole child of an element is sure to keep its spaces. */
function jsxText(node: SyntaxNode, id: number): ReturnType<Mutator["mutate"]> {
  if (node.parent?.children.length !== 3 || node.text.includes("&")) return undefined;
  const words = node.text.includes("\n") ? node.text.trim().replace(/\s*\n\s*/g, " ") : node.text;
  return replace(node, `{_bmad_on(${id}) ? "~" : ${JSON.stringify(words)}}`);
}

import { childOf } from "@bmad/syntax";
import { hasSwitches, type Mutator, replace, wrongValue } from "./mutator.js";

const OPPOSITES: Record<string, string> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "+": "-",
  "-": "+",
  "*": "+",
  "/": "*",
  "+=": "-=",
  "-=": "+=",
  "&&": "||",
  "||": "&&",
};
const OPERATION =
  /^(binary_(expression|operator)|(comparison|boolean)_operator|assignment_(statement|expression)|compound_assignment_expr)$/;

export const operator: Mutator = {
  name: "operator",
  title: "another result of an operator",
  mutate(node, target) {
    if (!OPERATION.test(node.type)) return undefined;
    if (hasSwitches(target.language)) {
      // Two flips in one expression would undo each other.
      const isOutermost = !node.type.startsWith("assignment") && !OPERATION.test(node.parent?.type ?? "");
      return isOutermost ? wrongValue(node, target) : undefined;
    }
    const sign = childOf(node, "operator");
    const opposite = OPPOSITES[sign?.text ?? ""];
    const joinsText = sign?.text.startsWith("+") && node.text.includes('"');
    return sign && opposite && !joinsText ? replace(sign, opposite) : undefined;
  },
};

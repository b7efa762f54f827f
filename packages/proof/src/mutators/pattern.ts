import { childOf } from "@bmad/syntax";
import { isBareString } from "../code/functions.js";
import { type Mutator, switchedTo } from "./mutator.js";

/** In a schema or a lexer, a regular expression may be all that the tests depend on. In Python it is a raw string. */
export const pattern: Mutator = {
  name: "pattern",
  title: "a pattern that matches nothing",
  mutate(node, target) {
    const { type, text, parent } = node;
    if (type === "regex") return switchedTo(node, `/(?!)/${childOf(node, "flags")?.text ?? ""}`, target);
    const isRaw = target.language === "python" && /^(concatenated_)?string$/.test(type) && /^r["']/i.test(text);
    if (!isRaw || !parent || parent.type === "concatenated_string" || isBareString(parent)) return undefined;
    return switchedTo(node, '"(?!)"', target);
  },
};

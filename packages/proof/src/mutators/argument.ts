import { childOf } from "@bmad/syntax";
import { type Mutator, wrongValue } from "./mutator.js";

/** A literal has a mutator of its own. */
const COMPUTED = /^(identifier|object|array|dictionary|list|attribute|call|await|(member|call|await)_expression)$/;

export const argument: Mutator = {
  name: "argument",
  title: "another argument",
  mutate(node, target) {
    const holder = node.parent?.type === "keyword_argument" && node.field === "value" ? node.parent : node;
    const list = holder.parent;
    const isArgument = list?.field === "arguments" && list.type.startsWith("argument") && COMPUTED.test(node.type);
    // Only the last call of a statement: what it is given is the statement's effect.
    const user = list?.parent?.parent?.type.startsWith("await") ? list.parent.parent.parent : list?.parent?.parent;
    const isLast = /^(expression|return)_statement$/.test(user?.type ?? "") || childOf(user, "body") === list?.parent;
    return isArgument && isLast ? wrongValue(node, target) : undefined;
  },
};

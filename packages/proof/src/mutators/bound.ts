import { enclosingFunction } from "../code/functions.js";
import { hasSwitches, type Mutator, switchedTo } from "./mutator.js";

/** `literal` makes a number larger, which the tests of a schema's `min(1)` do not notice. */
export const bound: Mutator = {
  name: "bound",
  title: "a limit of zero",
  mutate(node, target) {
    const isArgument = /^(arguments|argument_list|keyword_argument)$/.test(node.parent?.type ?? "");
    const isLimit = isArgument && /^[1-9]\d*$/.test(node.text) && !enclosingFunction(node);
    return isLimit && hasSwitches(target.language) ? switchedTo(node, "0", target) : undefined;
  },
};

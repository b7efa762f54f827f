import { enclosingFunction } from "../code/functions.js";
import { hasSwitches, type Mutator, wrap } from "./mutator.js";

/** `literal` makes a number larger, which the tests of a schema's `min(1)` do not notice. */
export const bound: Mutator = {
  name: "bound",
  title: "a limit of zero",
  mutate(node, { id, language }) {
    const isArgument = /^(arguments|argument_list|keyword_argument)$/.test(node.parent?.type ?? "");
    if (!isArgument || !/^[1-9]\d*$/.test(node.text) || !hasSwitches(language) || enclosingFunction(node)) {
      return undefined;
    }
    return wrap(node, language === "python" ? `(0 if _bmad_on(${id}) else ` : `(_bmad_on(${id}) ? 0 : `, ")");
  },
};

import { childOf } from "@bmad/syntax";
import { type Mutator, wrap } from "./mutator.js";

/** In a schema, a regular expression may be all that the tests depend on. */
export const pattern: Mutator = {
  name: "pattern",
  title: "a pattern that matches nothing",
  mutate(node, { id }) {
    if (node.type !== "regex") return undefined;
    return wrap(node, `(_bmad_on(${id}) ? /(?!)/${childOf(node, "flags")?.text ?? ""} : `, ")");
  },
};

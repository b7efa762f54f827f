import { partsOf } from "../code/functions.js";
import { hasSwitches, type Mutator, replace, wrap } from "./mutator.js";

export const thrownError: Mutator = {
  name: "throw",
  title: "no error raised",
  mutate(node, { language, id }) {
    if (node.type === "throw_statement") {
      const isOff = hasSwitches(language) ? `!_bmad_on(${id})` : "false";
      // Java and C# refuse a method that can end without a result, so there only a guard's throw goes.
      const isGuarded = [node.parent, node.parent?.parent].some((each) => each?.type === "if_statement");
      return hasSwitches(language) || isGuarded ? wrap(node, `{ if (${isOff}) `, " }") : undefined;
    }
    const [keyword] = node.children;
    if (node.type !== "raise_statement" || !keyword || partsOf(node).length === 0) return undefined;
    const from = node.children.find(({ type }) => type === "from");
    return [...wrap(node, "", ")"), ...replace(keyword, `_bmad_raise(${id},`), ...(from ? replace(from, ",") : [])];
  },
};

import { partsOf } from "../code/functions.js";
import { type Mutator, wrap } from "./mutator.js";

const CALL = /^(call|await|(call|await|invocation)_expression|method_invocation)$/;

export const call: Mutator = {
  name: "call",
  title: "a call left out",
  mutate(node, { language, id }) {
    const [made] = partsOf(node);
    if (node.type !== "expression_statement" || !made || !CALL.test(made.type)) return undefined;
    if (/^(super|this)\(|^super\(\)\.__init__/.test(made.text)) return undefined;
    if (language === "python") return wrap(made, `_bmad_on(${id}) or `, "");
    if (language === "go" || language === "rust") return wrap(node, "if false { ", " }");
    if (language === "java" || language === "csharp") return wrap(node, "{ if (false) ", " }");
    return wrap(made, `_bmad_on(${id}) || `, "");
  },
};

import { hasSwitches, type Mutator, wrap } from "./mutator.js";

const BRANCH = /^(if_(statement|expression)|elif_clause|(ternary|conditional)_expression)$/;

export const condition: Mutator = {
  name: "condition",
  title: "a flipped condition",
  mutate(node, { language, id }) {
    if (node.field !== "condition" || !BRANCH.test(node.parent?.type ?? "")) return undefined;
    // Where the parentheses belong to the `if`, they must stay outside.
    const [open, close] = language !== "python" && node.parent?.type === "if_statement" ? "()" : "  ";
    if (hasSwitches(language)) return wrap(node, `${open}_bmad_flip(${id}, (`, `))${close}`);
    // A condition that binds a name does so for one branch only.
    if (/\b(let|instanceof|is|out) /.test(node.text)) return undefined;
    return language === "java" ? wrap(node, "(!(", "))") : wrap(node, " !(", ")");
  },
};

import { type Mutator, wrongValue } from "./mutator.js";

const ASSIGNMENT = /^(variable_declarator|(public_)?field_definition|(augmented_)?assignment(_expression)?)$/;

export const assignment: Mutator = {
  name: "assignment",
  title: "another value assigned",
  mutate(node, target) {
    const { field, parent, text } = node;
    if (!parent || !ASSIGNMENT.test(parent.type) || (field !== "value" && field !== "right")) return undefined;
    // Node finds a CommonJS module's exports in its text, and a module that is altered no longer loads.
    const isModule = /^module\.exports\s*=/.test(parent.text) || /^(await )?(require|import)\(/.test(text);
    return isModule ? undefined : wrongValue(node, target);
  },
};

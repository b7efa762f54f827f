import { ancestorsOf, childOf, type Language, type SyntaxNode } from "@bmad/syntax";

/** Text to put around a range, or in its place. */
export interface Edit {
  start: number;
  end: number;
  before?: string;
  after?: string;
  text?: string;
}

export type MutatorName =
  "return" | "throw" | "condition" | "literal" | "pattern" | "bound" | "argument" | "call" | "operator" | "assignment";

export interface Target {
  language: Language;
  /** The number of the switch, in a language that has them. */
  id: number;
}

export interface Mutator {
  name: MutatorName;
  /** What its mutants have, such as "a flipped condition". */
  title: string;
  /** `undefined` if it does not apply to the node. */
  mutate: (node: SyntaxNode, target: Target) => Edit[] | undefined;
}

/** In these languages a mutant is behind a switch, so that one run can give each test a different one. */
export function hasSwitches(language: Language): boolean {
  return /script$|^tsx$|^python$/.test(language);
}

export function wrap({ start, end }: SyntaxNode, before: string, after: string): Edit[] {
  return [{ start, end, before, after }];
}

export function replace({ start, end }: SyntaxNode, text: string): Edit[] {
  return [{ start, end, text }];
}

/** Gives `other`, which is source text, in place of the node while the switch is on. */
export function switchedTo(node: SyntaxNode, other: string, { language, id }: Target): Edit[] {
  return wrap(
    node,
    language === "python" ? ` (${other} if _bmad_on(${id}) else ` : `(_bmad_on(${id}) ? ${other} : `,
    ")",
  );
}

/** Gives another value of the same type while the switch is on. */
export function wrongValue(node: SyntaxNode | undefined, { language, id }: Target): Edit[] | undefined {
  const isValue = node && !/function|^(class|lambda|yield|assignment)$|spread|splat|^generator_/.test(node.type);
  return isValue && hasSwitches(language) ? wrap(node, ` _bmad_value(${id}, (`, "))") : undefined;
}

/** Types, names and what is read before the code runs. */
const STATIC =
  /^(import|package|use_|using_directive|future_)|^(literal_type|type|array_type|type_annotation|type_arguments|enum_body|ambient_declaration|case_pattern|match_pattern|switch_label|constant_pattern|attribute_item|attribute_list|annotation|field_declaration_list|ERROR)$/;
const BUILD_TIME_CALL = /^(require|import|import\.meta\..*|require\.resolve|URL|TypeVar|NewType|namedtuple)$/;
const LOG = /^(this\.|self\.)?_?(console|log|logger|logging|warnings|debug)\b/i;

/** Whether a mutant there would stop the file from loading or a loop from ending, or would only alter a log. */
export function isOffLimits(node: SyntaxNode): boolean {
  return [node, ...ancestorsOf(node)].some((each) => {
    const { type, field, parent } = each;
    const callee = (childOf(each, "function") ?? childOf(each, "constructor"))?.text ?? "";
    if (STATIC.test(type) || LOG.test(callee)) return true;
    // A bundler reads what such a call is given. What it gives back is a value like any other.
    if (BUILD_TIME_CALL.test(callee) && (each !== node || parent?.type !== "arguments")) return true;
    if (/^(for|while|do)_(statement|clause|expression)$/.test(parent?.type ?? "")) return field !== "body";
    if (type === "assignment") return /^__\w+__$/.test(childOf(each, "left")?.text ?? "");
    return field === "source" || (field === "arguments" && type === "template_string");
  });
}

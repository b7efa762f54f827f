import { ancestorsOf, childOf, descendantsOf, type SyntaxNode, type SyntaxTree } from "./tree.js";

export interface Declaration {
  name: string;
  /** A method is a `function`, a class a `type`, a field a `variable`, and a `key` belongs to a literal or an enum. */
  kind: "function" | "type" | "module" | "variable" | "key" | "import";
  /** The names of the declarations around it, the outermost first. A Go method is in its receiver's. */
  scope: string[];
  /** What tells apart those that may share a name: the parameter types of an overload, or `get` and `set`. */
  signature: string;
  node: SyntaxNode;
}

type Kind = Declaration["kind"];

const rows = (kind: Kind, types: string): [string, Kind][] => types.split(/\s+/).map((type) => [type, kind]);

/** The grammars name their nodes alike, or else differently, so one table serves them all. */
const KINDS = new Map([
  ...rows(
    "function",
    `function_declaration generator_function_declaration method_definition function_signature method_signature
    abstract_method_signature function_definition method_declaration method_elem function_item function_signature_item
    macro_definition constructor_declaration local_function_statement`,
  ),
  ...rows(
    "type",
    `class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration
    class_definition type_spec type_alias struct_item enum_item union_item trait_item type_item record_declaration
    struct_declaration annotation_type_declaration delegate_declaration`,
  ),
  ...rows("module", "internal_module mod_item impl_item namespace_declaration"),
  ...rows(
    "variable",
    `variable_declarator field_definition public_field_definition property_signature assignment var_spec const_spec
    field_declaration const_item static_item property_declaration`,
  ),
  ...rows(
    "key",
    "pair shorthand_property_identifier enum_assignment enum_variant enum_constant enum_member_declaration",
  ),
  ...rows("import", "import_specifier import_clause namespace_import import_from_statement use_declaration"),
]);
const OVERLOADED = new Set(["java", "csharp"]);
const PATTERN = /pattern(_list)?$/;

/** All that a file declares, at any depth, in the order of the text. */
export function declarationsOf({ root, language }: SyntaxTree): Declaration[] {
  const names = new Map<SyntaxNode, string>();
  return descendantsOf(root).flatMap((node) => {
    const kind = node.isNamed ? kindOf(node) : undefined;
    if (!kind) return [];
    const receiver = childOf(node, "receiver");
    const scope = receiver
      ? [descendantsOf(receiver).find(({ type }) => type === "type_identifier")?.text ?? ""]
      : ancestorsOf(node)
          .flatMap((each) => names.get(each) ?? [])
          .toReversed();
    const signature = kind === "function" ? signatureOf(node, OVERLOADED.has(language)) : "";
    const own = namesOf(node);
    if (own[0] !== undefined && kind !== "import") names.set(node, own[0]);
    return own.map((name) => ({ name, kind, scope, signature, node }));
  });
}

function kindOf({ type, parent }: SyntaxNode): Kind | undefined {
  return type === "property_identifier" && parent?.type === "enum_body" ? "key" : KINDS.get(type);
}

function namesOf(node: SyntaxNode): string[] {
  const { type, children, text } = node;
  if (children.length === 0) return [text];
  if (type === "impl_item") {
    return [["trait", "type"].flatMap((field) => childOf(node, field)?.text ?? []).join(" for ")];
  }
  if (type === "use_declaration") return text.match(/\w+(?=\s*[,;}])/g)?.filter((name) => name !== "self") ?? [];
  if (type === "import_clause" || type === "namespace_import") {
    return children.filter((child) => child.type === "identifier").map((child) => child.text);
  }
  const alias = childOf(node, "alias");
  const named = alias ? [alias] : children.filter(({ field }) => /^(name|key|property|left)$/.test(field ?? ""));
  return named.flatMap(boundBy);
}

function boundBy(node: SyntaxNode): string[] {
  if (node.type === "aliased_import") return namesOf(node);
  if (!PATTERN.test(node.type) || node.children.length === 0) {
    return node.isNamed ? [node.text.replace(/^(["'])(.*)\1$/s, "$2")] : [];
  }
  return node.children.filter(({ field }) => field !== "key" && field !== "right").flatMap(boundBy);
}

function signatureOf(node: SyntaxNode, isOverloaded: boolean): string {
  if (isOverloaded) {
    const parameters = childOf(node, "parameters")?.children.filter(({ isNamed }) => isNamed) ?? [];
    return parameters.map((each) => (childOf(each, "type") ?? each).text.replace(/\s/g, "")).join(",");
  }
  if (node.type.endsWith("_signature")) return node.text.replace(/\s/g, "");
  const decorators = node.parent?.children.filter(({ type }) => type === "decorator") ?? [];
  return [
    ...node.children.filter(({ type }) => /^(static|get|set)$/.test(type)),
    ...decorators.filter(({ text }) => /\.(setter|deleter)$|\boverload$/.test(text)),
  ]
    .map(({ text }) => text)
    .join(" ");
}

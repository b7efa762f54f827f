import type * as z from "zod";
import type { KeyPath } from "./tree.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The keys that a schema names, as a person writes them. */
export interface KnownKeys {
  at(path: KeyPath): string[];
  all(): KeyPath[];
}

/** Reads the JSON Schema form, which has one shape however the zod schema was wrapped, piped or defaulted. */
export function knownKeys(schema: z.ZodType): KnownKeys {
  const root = schema.toJSONSchema({ io: "input", unrepresentable: "any" });
  return {
    at: (path) => path.reduce(childrenAt, variants(root)).flatMap((node) => Object.keys(node.properties ?? {})),
    all: () => pathsBelow(root, []),
  };
}

function variants(node: unknown): JsonSchema[] {
  if (typeof node !== "object" || node === null) return [];
  const { anyOf = [], oneOf = [], allOf = [] } = node as JsonSchema;
  return [node as JsonSchema, ...[...anyOf, ...oneOf, ...allOf].flatMap(variants)];
}

function childrenAt(nodes: JsonSchema[], key: string | number): JsonSchema[] {
  return nodes.flatMap((node) =>
    variants(typeof key === "number" ? node.items : (node.properties?.[key] ?? node.additionalProperties)),
  );
}

function pathsBelow(node: unknown, parent: KeyPath): KeyPath[] {
  return variants(node)
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .flatMap(([key, child]) => [[...parent, key], ...pathsBelow(child, [...parent, key])]);
}

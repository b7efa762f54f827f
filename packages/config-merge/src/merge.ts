import { type Diagnostic, hasErrors } from "@bmad/core";
import type * as z from "zod";
import { describeIssues } from "./describe.js";
import { forgive } from "./forgive.js";
import type { Layer } from "./layer.js";
import { type Origin, originIn, winningLayer } from "./origin.js";
import { type KeyPath, mergeValues, valueAt } from "./tree.js";

export interface MergedConfig<T> {
  /** With the schema's defaults; `undefined` exactly when a diagnostic is an error. */
  value: T | undefined;
  diagnostics: Diagnostic[];
  layers: readonly Layer[];
  /** Where the value at `path` was written; `undefined` for a default. */
  origin: (path: KeyPath) => Origin | undefined;
}

export interface MergeOptions {
  /** `false` refuses a value of another type or letter case, such as `"3"` for a number, in place of converting it. */
  coerce?: boolean;
}

/** Each round repairs all that it can see; another is needed only where a repair uncovers a deeper value. */
const MAX_REPAIR_ROUNDS = 16;

/** Merges `layers`, lowest first, and validates the result. Maps merge by key; lists and scalars are replaced. */
export function mergeLayers<S extends z.ZodType>(
  schema: S,
  layers: readonly Layer[],
  { coerce = true }: MergeOptions = {},
): MergedConfig<z.output<S>> {
  // Compiling a parser costs more than it saves on one small input.
  const parse = (input: unknown) => schema.safeParse(input, { jitless: true });
  let data = layers.map(({ value }) => value).reduce<unknown>(mergeValues, {});
  let result = parse(data);
  for (let round = 0; result.error && round < MAX_REPAIR_ROUNDS; round++) {
    const repaired = forgive(data, result.error.issues, layers, coerce);
    if (repaired === data) break;
    data = repaired;
    result = parse(data);
  }

  const diagnostics = layers.flatMap((layer) => layer.diagnostics ?? []);
  if (result.error) diagnostics.push(...describeIssues(schema, data, result.error.issues, layers));
  return {
    value: hasErrors(diagnostics) ? undefined : result.data,
    diagnostics,
    layers,
    origin: (path) => {
      const layer = valueAt(data, path) === undefined ? undefined : winningLayer(layers, path);
      return layer && originIn(layer, path);
    },
  };
}

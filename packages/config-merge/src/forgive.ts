import type * as z from "zod";
import type { Layer } from "./layer.js";
import { winningLayer } from "./origin.js";
import { type KeyPath, valueAt, withValue } from "./tree.js";

type Issue = z.core.$ZodIssue;

/** Repairs the rejected values whose meaning is plain. Returns `data` itself if there are none. */
export function forgive(data: unknown, issues: readonly Issue[], layers: readonly Layer[], coerce: boolean): unknown {
  let repaired = data;
  for (const issue of issues) {
    const repair = findRepair(data, issue, [], layers);
    // A repair with no value is a `null` that asks for the default, which is merging and not coercion.
    if (repair && (coerce || repair.value === undefined)) repaired = withValue(repaired, repair.path, repair.value);
  }
  return repaired;
}

interface Repair {
  path: KeyPath;
  value: unknown;
}

function findRepair(data: unknown, issue: Issue, parent: KeyPath, layers: readonly Layer[]): Repair | undefined {
  const path = [...parent, ...(issue.path as KeyPath)];
  const found = valueAt(data, path);
  if (found === null && typeof path.at(-1) === "string") return { path, value: undefined };

  if (issue.code === "invalid_union") {
    return issue.errors
      .flat()
      .map((branch) => findRepair(data, branch, path, layers))
      .find(Boolean);
  }
  if (issue.code === "invalid_value" && typeof found === "string") {
    const value = issue.values.find((choice) => String(choice).toLowerCase() === found.toLowerCase());
    return typeof value === "string" ? { path, value } : undefined;
  }
  if (issue.code !== "invalid_type") return undefined;
  if (issue.expected === "string" && (typeof found === "number" || typeof found === "boolean")) {
    return { path, value: winningLayer(layers, path)?.locate?.(path).text ?? String(found) };
  }
  const value = typeof found === "string" ? fromText(found, issue.expected) : undefined;
  return value === undefined ? undefined : { path, value };
}

/** Quoted numbers and booleans, and the words that YAML 1.1 read as booleans. */
function fromText(text: string, expected: string): number | boolean | undefined {
  if (expected === "number") return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
  if (expected !== "boolean") return undefined;
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}

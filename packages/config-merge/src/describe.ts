import { type Diagnostic, suggest } from "@bmad/core";
import type * as z from "zod";
import { type KnownKeys, knownKeys } from "./known-keys.js";
import type { Layer } from "./layer.js";
import { originIn, winningLayer } from "./origin.js";
import { formatKeyPath, isMap, type KeyPath, valueAt } from "./tree.js";

type Issue = z.core.$ZodIssue;

interface Problem {
  path: KeyPath;
  code: string;
  message: string;
  hint: string;
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a map of keys and values",
  record: "a map of keys and values",
  string: "text",
};

/** Turns the schema's complaints about the merged `data` into diagnostics on the lines that caused them. */
export function describeIssues(
  schema: z.ZodType,
  data: unknown,
  issues: Issue[],
  layers: readonly Layer[],
): Diagnostic[] {
  const known = knownKeys(schema);
  return issues
    .flatMap((issue) => problemsOf(issue, [], data, known))
    .map(({ path, ...problem }) => ({ severity: "error", ...problem, ...nearestOrigin(layers, path) }));
}

function nearestOrigin(layers: readonly Layer[], path: KeyPath): Pick<Diagnostic, "file" | "line"> {
  const layer = winningLayer(layers, path);
  if (layer) return originIn(layer, path);
  return path.length === 0 ? {} : nearestOrigin(layers, path.slice(0, -1));
}

function problemsOf(issue: Issue, parent: KeyPath, data: unknown, known: KnownKeys): Problem[] {
  const path = [...parent, ...(issue.path as KeyPath)];
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(path, key, known));
  if (issue.code === "invalid_union") {
    // Where only one alternative has the right shape, its complaints are the useful ones.
    const [branch, ...others] = issue.errors.filter((errors) => !errors.some(isWrongShape));
    if (branch && others.length === 0) return branch.flatMap((inner) => problemsOf(inner, path, data, known));
  }
  return [invalidValue(issue, path, valueAt(data, path))];
}

function isWrongShape({ code, path }: Issue): boolean {
  return (code === "invalid_type" || code === "invalid_value") && path.length === 0;
}

function unknownKey(parent: KeyPath, key: string, known: KnownKeys): Problem {
  const path = [...parent, key];
  const siblings = known.at(parent);
  const elsewhere = known.all().filter((other) => other.at(-1) === key || formatKeyPath(other) === formatKeyPath(path));
  const [likely] = suggest(key, siblings);
  const problem = { path, code: "config-unknown-key", message: `Unknown key \`${formatKeyPath(path)}\`.` };
  const [home] = elsewhere;
  if (home && elsewhere.length === 1 && home.length > 1) {
    return { ...problem, hint: `Nest \`${home.at(-1)}\` under \`${formatKeyPath(home.slice(0, -1))}\`.` };
  }
  if (likely) return { ...problem, hint: `Did you mean \`${likely}\`?` };
  return { ...problem, hint: siblings.length > 0 ? `The keys here are ${siblings.join(", ")}.` : "Remove it." };
}

function invalidValue(issue: Issue, path: KeyPath, found: unknown): Problem {
  const key = path.length > 0 ? `\`${formatKeyPath(path)}\`` : "The configuration";
  if (found === undefined && issue.code !== "custom") {
    return { path, code: "config-missing-key", message: `${key} is missing.`, hint: "Give it a value." };
  }
  const problem = { path, code: "config-invalid-value" };
  // A schema's own message says more than ours can.
  const expected = /^Invalid (input|option)/.test(issue.message) ? expectation(issue) : undefined;
  if (expected === undefined) {
    const reason = issue.code === "invalid_key" ? (issue.issues[0] ?? issue).message : issue.message;
    return { ...problem, message: `${key}: ${reason}`, hint: "Correct the value, or remove the key." };
  }
  const [likely] = issue.code === "invalid_value" ? suggest(String(found), issue.values.map(String)) : [];
  const hint = likely ? `Did you mean \`${likely}\`?` : `Change it to ${expected}.`;
  return { ...problem, message: `${key} must be ${expected}, not ${describeValue(found)}.`, hint };
}

function expectation(issue: Issue): string | undefined {
  if (issue.code === "invalid_type") return TYPE_NAMES[issue.expected];
  if (issue.code === "invalid_value") return `one of ${issue.values.map(String).join(", ")}`;
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return undefined;
  const choices = issue.errors.map(([first]) => (first?.path.length === 0 ? expectation(first) : undefined));
  return choices.every(Boolean) ? choices.join(" or ") : undefined;
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isMap(value)) return "a map";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}

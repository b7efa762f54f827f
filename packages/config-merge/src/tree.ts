/** The way to a value: map keys and list indexes, outermost first. */
export type KeyPath = readonly (string | number)[];

export type PlainMap = Record<string, unknown>;

export function isMap(value: unknown): value is PlainMap {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function valueAt(root: unknown, path: KeyPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as PlainMap)[key];
  }
  return value;
}

/** A copy of `root` with one value replaced. `undefined` removes a key. */
export function withValue(root: unknown, [key, ...rest]: KeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(root)) return root.map((item: unknown, at) => (at === key ? withValue(item, rest, value) : item));
  const entries = Object.entries({ ...(root as PlainMap), [key]: withValue(valueAt(root, [key]), rest, value) });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Maps merge key by key, and anything else in `upper` replaces `lower`. */
export function mergeValues(lower: unknown, upper: unknown): unknown {
  if (upper === undefined) return lower;
  if (!isMap(lower) || !isMap(upper)) return upper;
  const keys = new Set([...Object.keys(lower), ...Object.keys(upper)]);
  return Object.fromEntries([...keys].map((key) => [key, mergeValues(valueAt(lower, [key]), valueAt(upper, [key]))]));
}

/** `run.command[0]` */
export function formatKeyPath(path: KeyPath): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : at === 0 ? key : `.${key}`)).join("");
}

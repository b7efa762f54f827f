import type { MergedConfig } from "./merge.js";
import { type Origin, originIn, winningLayer } from "./origin.js";
import { formatKeyPath, isMap, type KeyPath, valueAt } from "./tree.js";

export interface Setting {
  /** `run.max_attempts` */
  key: string;
  value: unknown;
  /** `null` for a default. */
  origin: Origin | null;
  /** What lower layers said, highest first. */
  overrides: (Origin & { value: unknown })[];
}

/** Every scalar, list and empty map of a merged configuration, with where it came from. */
export function explainConfig(merged: MergedConfig<unknown>): Setting[] {
  return leafPaths(merged.value, []).map((path) => {
    const winner = winningLayer(merged.layers, path);
    const losers = merged.layers.filter((layer) => layer !== winner && valueAt(layer.value, path) !== undefined);
    return {
      key: formatKeyPath(path),
      value: valueAt(merged.value, path),
      origin: merged.origin(path) ?? null,
      overrides: losers.reverse().map((layer) => ({ ...originIn(layer, path), value: valueAt(layer.value, path) })),
    };
  });
}

function leafPaths(value: unknown, path: KeyPath): KeyPath[] {
  if (value === undefined) return [];
  const children = isMap(value) ? Object.entries(value) : [];
  if (children.length === 0) return path.length > 0 ? [path] : [];
  return children.flatMap(([key, child]) => leafPaths(child, [...path, key]));
}

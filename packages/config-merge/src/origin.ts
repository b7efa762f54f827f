import type { Layer } from "./layer.js";
import { isMap, type KeyPath, valueAt } from "./tree.js";

export interface Origin {
  file: string;
  /** From 1. A layer without `locate` is all on line 1. */
  line: number;
}

/** The layer whose value at `path` survives the merge. */
export function winningLayer(layers: readonly Layer[], path: KeyPath): Layer | undefined {
  const last = layers.findLast((layer) => valueAt(layer.value, path) !== undefined || replacesParent(layer, path));
  return last && valueAt(last.value, path) !== undefined ? last : undefined;
}

export function originIn(layer: Layer, path: KeyPath): Origin {
  return { file: layer.file, line: layer.locate?.(path).line ?? 1 };
}

/** A list, a scalar or a null above `path` hides all that lower layers say below it. */
function replacesParent(layer: Layer, path: KeyPath): boolean {
  return path.some((_, depth) => {
    const parent = valueAt(layer.value, path.slice(0, depth));
    return parent !== undefined && !isMap(parent);
  });
}

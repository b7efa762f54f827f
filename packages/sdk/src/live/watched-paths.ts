import { isInside } from "@bmad/core";

const NOISE = /(^|\/)(node_modules|\.git)$|~$|\.(tmp|sw.)\b/;

/** Accepts what is in one of `roots`, and the folders that lead to them. */
export function onTheWayTo(roots: string[]): (path: string) => boolean {
  return (path) => !NOISE.test(path) && roots.some((root) => isInside(path, root) || isInside(root, path));
}

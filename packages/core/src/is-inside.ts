const LEAVES = /^(\.\.([/\\]|$)|[/\\]|[a-z]:[/\\])/i;

/**
 * Whether `path` is `folder` or lies below it, going by the names alone. Both are normalized, with `/`. The folders
 * `"."` and `""` hold every relative path that does not climb out, so for any other spelling of two paths, ask
 * `isInside(relative(folder, path), ".")`.
 */
export function isInside(path: string, folder: string | undefined): boolean {
  if (folder === undefined) return false;
  if (folder === "" || folder === ".") return !LEAVES.test(path);
  const top = folder.endsWith("/") ? folder.slice(0, -1) : folder;
  return path.startsWith(top) && (path.length === top.length || path[top.length] === "/");
}

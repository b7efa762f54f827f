import type { GitObject } from "./cat-file.js";
import type { Git } from "./git.js";

/** The content of each of `names`, such as a blob's id or `commit:path`. `undefined` if it is no file. */
export async function readBlobs(git: Git, names: readonly string[]): Promise<(Buffer | undefined)[]> {
  const objects = await Promise.all(names.map((name) => git.object("contents", name)));
  return objects.map((object) => (object?.type === "blob" ? object.content : undefined));
}

/** The type and size of each of `names`. `undefined` if there is no such object. */
export function describeObjects(
  git: Git,
  names: readonly string[],
): Promise<(Omit<GitObject, "content"> | undefined)[]> {
  return Promise.all(names.map((name) => git.object("info", name)));
}

import { type Git, gitFailure } from "./git.js";

/** The content of each of `names`, such as a blob's id or `commit:path`, by one process. `undefined` if it is no file. */
export async function readBlobs(git: Git, names: readonly string[]): Promise<(Buffer | undefined)[]> {
  if (names.length === 0) return [];
  const args = ["cat-file", "--batch=%(objecttype) %(objectsize)", "-z"];
  const result = await git.attempt(args, { input: names.map((name) => `${name}\0`).join("") });
  if (result.exitCode !== 0) throw gitFailure(args, result);
  let offset = 0;
  return names.map((name) => {
    const missing = Buffer.from(`${name} missing\n`);
    if (missing.equals(result.stdout.subarray(offset, offset + missing.length))) {
      offset += missing.length;
      return undefined;
    }
    const start = result.stdout.indexOf("\n", offset) + 1;
    const [type, size] = result.stdout.toString("latin1", offset, start).split(" ");
    offset = start + Number(size) + 1;
    return type === "blob" ? result.stdout.subarray(start, offset - 1) : undefined;
  });
}

interface ObjectInfo {
  type: string;
  size: number;
}

/** The type and size of each of `names`, by one process. `undefined` if there is no such object. */
export async function describeObjects(git: Git, names: readonly string[]): Promise<(ObjectInfo | undefined)[]> {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name}\n`).join("");
  const lines = await git.run(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input });
  return lines.split("\n").map((line) => {
    const [, type, size] = /^(\w+) (\d+)$/.exec(line) ?? [];
    return type === undefined ? undefined : { type, size: Number(size) };
  });
}

import { posix } from "node:path";
import { BmadError, errorMessage, type FileKind, type ReadableFileSystem } from "@bmad/core";
import { type Git, gitFailure, splitPaths } from "./git.js";
import { resolveCommit } from "./repository.js";

type TreeNode =
  { kind: "folder"; children: Map<string, TreeNode> } | { kind: "file" | "link"; blob: string; size: number };

const MAX_LINKS = 40;

/** The files that `ref` holds under git's folder, as a read-only file system in which that folder is `root`. */
export async function treeFileSystem(git: Git, ref: string, root: string): Promise<ReadableFileSystem> {
  const tree = parseTree(await listTree(git, ref));

  async function find(path: string, links = 0): Promise<{ node: TreeNode; real: string }> {
    const names = posix.relative(root, path).split("/").filter(Boolean);
    let found = { node: tree, real: root };
    for (const name of names) {
      const node = found.node.kind === "folder" ? found.node.children.get(name) : undefined;
      if (!node || links > MAX_LINKS) throw systemError("ENOENT", path);
      found =
        node.kind === "link"
          ? await find(posix.resolve(found.real, (await readBlob(git, node.blob)).toString()), links + 1)
          : { node, real: posix.join(found.real, name) };
    }
    return found;
  }

  return {
    realpath: async (path) => (await find(path)).real,
    async stat(path) {
      const { node } = await find(path);
      return { ...kindOf(node), size: node.kind === "folder" ? 0 : node.size };
    },
    async readdir(path) {
      const { node } = await find(path);
      if (node.kind !== "folder") throw systemError("ENOTDIR", path);
      return [...node.children].map(([name, child]) => ({ ...kindOf(child), name }));
    },
    async readFile(path) {
      const { node } = await find(path);
      if (node.kind === "folder") throw systemError("EISDIR", path);
      return readBlob(git, node.blob);
    },
  };
}

async function listTree(git: Git, ref: string): Promise<string> {
  const args = ["ls-tree", "-r", "-l", "-z", "--", `${ref}^{commit}`];
  const result = await git.attempt(args);
  if (result.exitCode === 0) return result.stdout.toString();
  if ((await resolveCommit(git, ref)) !== undefined) throw gitFailure(args, result);
  throw new BmadError("unknown-ref", `"${ref}" is not a commit, branch or tag of this repository.`, {
    hint: "Name one that `git log` shows.",
    kind: "usage",
  });
}

function parseTree(listing: string): TreeNode {
  const top = new Map<string, TreeNode>();
  for (const entry of splitPaths(listing)) {
    const tab = entry.indexOf("\t");
    const [mode, type, blob = "", size] = entry.slice(0, tab).split(/ +/);
    const names = entry.slice(tab + 1).split("/");
    const file = type === "blob" ? names.pop() : undefined;
    let children = top;
    for (const name of names) {
      const folder = children.get(name) ?? { kind: "folder", children: new Map<string, TreeNode>() };
      children.set(name, folder);
      if (folder.kind === "folder") children = folder.children;
    }
    if (file) children.set(file, { kind: mode === "120000" ? "link" : "file", blob, size: Number(size) });
  }
  return { kind: "folder", children: top };
}

/** It fails as a disk would, so that no reader takes git's failure for a fault of the file. */
async function readBlob(git: Git, blob: string): Promise<Buffer> {
  const object = await git.object("contents", blob).catch((error: unknown) => {
    throw systemError("EIO", errorMessage(error));
  });
  if (!object) throw systemError("EIO", blob);
  return object.content;
}

function kindOf({ kind }: TreeNode): FileKind {
  return { isFile: () => kind === "file", isDirectory: () => kind === "folder", isSymbolicLink: () => kind === "link" };
}

function systemError(code: string, subject: string): Error {
  return Object.assign(new Error(`${code}: ${subject}`), { code });
}

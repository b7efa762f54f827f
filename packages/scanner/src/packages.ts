import { join } from "node:path";
import {
  type Diagnostic,
  errorMessage,
  isInside,
  type ReadableFileSystem,
  readText,
  throwIfMachineFault,
} from "@bmad/core";
import { dotnet } from "./ecosystems/dotnet.js";
import type { Ecosystem, Folder, Manifest } from "./ecosystems/ecosystem.js";
import { go } from "./ecosystems/go.js";
import { gradle, maven } from "./ecosystems/jvm.js";
import { node } from "./ecosystems/node.js";
import { php } from "./ecosystems/php.js";
import { python } from "./ecosystems/python.js";
import { ruby } from "./ecosystems/ruby.js";
import { rust } from "./ecosystems/rust.js";
import { pathIn, type Tree } from "./walk.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

// Node is last: beside another manifest, package.json is usually there for assets or tools.
const ECOSYSTEMS: Record<string, Ecosystem> = { rust, go, maven, gradle, dotnet, ruby, php, python, node };

/** A manifest in one of these describes a sample, and not the product. */
const SAMPLES =
  /(^|\/)(examples?|samples?|demos?|fixtures?|__fixtures__|testdata|templates?|docs?|third[-_]party|dist|build|target)(\/|$)/i;

export interface Package extends Manifest {
  /** Its folder, or "" for the root. */
  path: string;
  manifest: string;
  ecosystem: string;
}

export function isBelow(path: string, folder: string): boolean {
  return path !== folder && isInside(path, folder);
}

export function openFolder(fs: ReadableFileSystem, root: string, { folders }: Tree, path: string): Folder {
  const start = path === "" ? 0 : path.length + 1;
  return {
    names: folders.get(path) ?? [],
    descendants: () =>
      [...folders]
        .filter(([folder]) => isInside(folder, path))
        .flatMap(([folder, names]) => names.map((name) => pathIn(folder, name).slice(start))),
    async read(name) {
      const file = pathIn(path, name);
      const slash = file.lastIndexOf("/");
      if (!folders.get(file.slice(0, Math.max(slash, 0)))?.includes(file.slice(slash + 1))) return "";
      if ((await fs.stat(join(root, file))).size > MAX_FILE_BYTES) throw new Error(`${file} is larger than 2 MB.`);
      return readText(fs, join(root, file));
    },
  };
}

/** Parents come before their members. A manifest that cannot be read is reported and left out. */
export async function findPackages(
  fs: ReadableFileSystem,
  root: string,
  tree: Tree,
): Promise<{ packages: Package[]; diagnostics: Diagnostic[] }> {
  const packages: Package[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const [path, names] of tree.folders) {
    if (SAMPLES.test(path)) continue;
    for (const [ecosystem, reader] of Object.entries(ECOSYSTEMS)) {
      const [manifest] = reader.manifests.flatMap((pattern) => names.filter((name) => pattern.test(name)));
      if (manifest === undefined) continue;
      try {
        packages.push({
          ...(await reader.read(openFolder(fs, root, tree, path), manifest)),
          path,
          manifest,
          ecosystem,
        });
      } catch (error) {
        throwIfMachineFault(error);
        diagnostics.push(unreadable(pathIn(path, manifest), error));
      }
    }
  }
  return { packages, diagnostics };
}

export function unreadable(file: string, error: unknown): Diagnostic {
  const { line } = error as { line?: number };
  const message = `This could not be read, so it is left out: ${errorMessage(error).split("\n")[0]}`;
  return {
    code: "unreadable-file",
    severity: "warning",
    message,
    file,
    line,
    hint: "Correct the file, then scan again.",
  };
}

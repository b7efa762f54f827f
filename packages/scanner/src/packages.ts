import { join } from "node:path";
import {
  type Diagnostic,
  errorMessage,
  isInside,
  type ReadableFileSystem,
  readText,
  throwIfMachineFault,
} from "@bmad/core";
import { classifyFile } from "@bmad/proof";
import { dotnet } from "./ecosystems/dotnet.js";
import type { Ecosystem, Folder, Manifest } from "./ecosystems/ecosystem.js";
import { go } from "./ecosystems/go.js";
import { gradle, maven } from "./ecosystems/jvm.js";
import { node } from "./ecosystems/node.js";
import { php } from "./ecosystems/php.js";
import { python } from "./ecosystems/python.js";
import { ruby } from "./ecosystems/ruby.js";
import { rust } from "./ecosystems/rust.js";
import { isForeignFolder, pathIn, type Tree } from "./walk.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

// Node is last: beside another manifest, package.json is usually there for assets or tools.
const ECOSYSTEMS: Record<string, Ecosystem> = { rust, go, maven, gradle, dotnet, ruby, php, python, node };

/** A manifest in one of these describes a sample, and not the product. */
const SAMPLES =
  /(^|\/)(examples?|samples?|demos?|fixtures?|__fixtures__|testdata|templates?|docs?|third[-_]party|dist|build|target)(\/|$)/i;

/** The native shell of an app whose manifest, and tests, are one folder up. */
const NATIVE_SHELL = /(^|\/)(android|ios)(\/.*)?$/;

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
    if (SAMPLES.test(path) || isNativeShell(tree, path)) continue;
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
  return { packages: withoutVendoredBmad(packages), diagnostics };
}

function isNativeShell({ folders }: Tree, path: string): boolean {
  const app = NATIVE_SHELL.test(path) ? folders.get(path.replace(NATIVE_SHELL, "")) : undefined;
  return app?.some((name) => name === "pubspec.yaml" || name === "package.json") ?? false;
}

/** Some projects hold a copy of the BMAD Method's repository, or began as one. Its tests are not theirs. */
function withoutVendoredBmad(packages: Package[]): Package[] {
  const copies = packages.filter(({ name }) => name === "bmad-method");
  return packages.filter(
    (each) => !copies.some((copy) => copy === each || (copy.path !== "" && isInside(each.path, copy.path))),
  );
}

/** Whether the file is a test of the project's own, and not of a sample or of other people's code. */
export function isOwnTest(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  return classifyFile(path) === "test" && !SAMPLES.test(folders.join("/")) && !folders.some(isForeignFolder);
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

import { type Diagnostic, isBmadError } from "@bmad/core";
import { normalize } from "pathe";
import type { Copy } from "./copy.js";
import { type Customizations, customize } from "./customize.js";
import { parseHeader } from "./header.js";
import type { BuiltinResource, CatalogOptions, DiscoveryMode, ResourceLocation, SourceKind } from "./model.js";
import { scanSource } from "./scan.js";
import { SourceTree } from "./source-tree.js";

export interface Scan {
  copies: Copy[];
  diagnostics: Diagnostic[];
  customizations?: Customizations | undefined;
}

const SOURCES_OF_MODE: Record<DiscoveryMode, readonly SourceKind[]> = {
  auto: ["override", "project", "user", "git", "builtin"],
  local: ["override", "project"],
  user: ["user"],
  strict: ["git"],
};

/** Whether a catalog in this mode searches that source. */
export function modeReads(mode: DiscoveryMode, source: SourceKind): boolean {
  return SOURCES_OF_MODE[mode].includes(source);
}

/** One scan for each source of the mode, highest first. Each remote is a source. */
export async function scanSources(options: CatalogOptions): Promise<Scan[]> {
  const { git, builtins = [], mode = "auto" } = options;
  const local = (source: SourceKind, root?: string): Promise<Scan>[] =>
    root === undefined ? [] : [scanFolder(options, root, { source })];
  const scans: Record<SourceKind, () => Promise<Scan>[]> = {
    override: () => local("override", options.overrides),
    project: () => local("project", options.project),
    user: () => local("user", options.user),
    git: () => (git ? [...new Set(git.remotes)].map((remote) => scanRemote(options, git, remote)) : []),
    builtin: () => [Promise.resolve({ copies: builtins.map(builtinCopy), diagnostics: [] })],
  };
  const found = await Promise.all(SOURCES_OF_MODE[mode].flatMap((source) => scans[source]()));
  const files = found.find(({ customizations }) => customizations?.size)?.customizations;
  if (!files || options.customize === false) return found;
  const apply = (copy: Copy): Promise<Copy> => customize(copy, files, options.customize !== "team");
  return Promise.all(found.map(async (scan) => ({ ...scan, copies: await Promise.all(scan.copies.map(apply)) })));
}

async function scanFolder({ fs }: CatalogOptions, root: string, origin: Omit<ResourceLocation, "path">): Promise<Scan> {
  const tree = new SourceTree(fs, normalize(root).replace(/(?<=.)\/$/, ""));
  const found = await scanSource(tree, origin);
  // Files are read side by side, so their diagnostics arrive in any order.
  return { ...found, diagnostics: tree.diagnostics.sort((a, b) => (String(a.file) < String(b.file) ? -1 : 1)) };
}

async function scanRemote(options: CatalogOptions, git: Required<CatalogOptions>["git"], spec: string): Promise<Scan> {
  try {
    const { remote, commit, root, diagnostics = [] } = await git.fetch(spec);
    const scan = await scanFolder({ fs: git.fs ?? options.fs }, root, { source: "git", remote, commit });
    const notes = scan.copies.length === 0 ? [emptyRemote(remote)] : [];
    return { copies: scan.copies, diagnostics: [...diagnostics, ...scan.diagnostics, ...notes] };
  } catch (error) {
    if (!isBmadError(error)) throw error;
    const { code, message, hint } = error;
    return { copies: [], diagnostics: [{ code, severity: "error", message, hint }] };
  }
}

function emptyRemote(remote: string): Diagnostic {
  const hint = "Put them in agents/, workflows/ or tasks/, or name the folder that has those: #main:path/to/folder";
  return { code: "empty-remote", severity: "warning", message: `${remote} holds no resources.`, hint };
}

function builtinCopy({ kind, module, name, content }: BuiltinResource): Copy {
  const path = `builtin:${module}/${kind}s/${name}.md`;
  const header = parseHeader(path, content);
  const description = "description" in header ? header.description : "";
  return { kind, module, name, description, source: "builtin", path, content };
}

import type { ResourceKind } from "./model.js";
import type { Entry, SourceTree } from "./source-tree.js";

/** A file that is a resource, going by where it is. */
export interface Candidate {
  kind: ResourceKind;
  module: string;
  name: string;
  file: Entry;
  /** The folder that holds its companions, if it has one to itself. */
  folder?: Entry;
  /** Whether the name in its header wins over `name`, or is needed for the file to be a resource at all. */
  declaredName?: "preferred" | "required";
}

/** The module of resources that are in no module's folder. */
const DEFAULT_MODULE = "custom";

const SECTIONS = new Map<string, { kind: ResourceKind; extension: RegExp }>([
  ["agents", { kind: "agent", extension: /(\.agent)?\.md$/i }],
  ["workflows", { kind: "workflow", extension: /\.(ya?ml|md)$/i }],
  ["tasks", { kind: "task", extension: /\.(md|xml)$/i }],
  ["tools", { kind: "task", extension: /\.xml$/i }],
]);

/** BMAD keeps settings and memories, and no resources, in folders that start with `_`. */
export function mayHoldResources(name: string): boolean {
  return !/^[._]|^node_modules$/.test(name);
}

/** A folder of modules, such as `_bmad/`, that may also have `agents/` and the like directly in it. */
export async function findInRoot(tree: SourceTree, entries: Entry[]): Promise<Candidate[]> {
  return inFolders(entries, (folder) => {
    const isSection = SECTIONS.has(folder.name.toLowerCase());
    if (isSection) return findInSection(tree, folder, DEFAULT_MODULE);
    return findInModule(tree, folder, folder.name.toLowerCase() === "skills" ? DEFAULT_MODULE : folder.name);
  });
}

export async function findInModule(tree: SourceTree, folder: Entry, module: string): Promise<Candidate[]> {
  const entries = await tree.list(folder, mayHoldResources);
  const skill = skillIn(folder, entries, DEFAULT_MODULE);
  return skill ? [skill] : inFolders(entries, (child) => findInSection(tree, child, module));
}

/** `agents/`, `workflows/`, `tasks/` or `tools/`. Any other folder can still hold skills. */
export async function findInSection(tree: SourceTree, folder: Entry, module: string): Promise<Candidate[]> {
  const section = SECTIONS.get(folder.name.toLowerCase());
  if (!section) return findNested(tree, folder, module, undefined);

  const { kind, extension } = section;
  const entries = await tree.list(folder, mayHoldResources);
  const files = entries
    .filter(({ name, isFolder }) => !isFolder && extension.test(name) && !/^readme\./i.test(name))
    .map((file): Candidate => ({ kind, module, name: file.name.replace(extension, ""), file }));
  return files.concat(await inFolders(entries, (child) => findNested(tree, child, module, kind)));
}

async function findNested(tree: SourceTree, folder: Entry, module: string, kind?: ResourceKind): Promise<Candidate[]> {
  const entries = await tree.list(folder, mayHoldResources);
  const skill = skillIn(folder, entries, module, kind);
  if (skill) return [skill];

  const own = entries.flatMap((file) => (kind && !file.isFolder && mainFile(file, folder, module, kind)) || []);
  return own.concat(await inFolders(entries, (child) => findNested(tree, child, module, kind)));
}

/** `agents/pm/pm.md`, `workflows/plan/workflow.yaml`, or one of several `workflows/plan/workflow-<name>.md`. */
function mainFile(file: Entry, folder: Entry, module: string, kind: ResourceKind): Candidate | undefined {
  const candidate = { kind, module, name: folder.name, file, folder };
  if (kind !== "workflow") return file.name.toLowerCase() === `${folder.name.toLowerCase()}.md` ? candidate : undefined;
  if (/^workflow\.(ya?ml|md)$/i.test(file.name)) return { ...candidate, declaredName: "preferred" };
  return /^workflow-.+\.md$/i.test(file.name) ? { ...candidate, declaredName: "required" } : undefined;
}

/** All else in a skill's folder is a companion, even under a folder named `agents`. */
export function skillIn(folder: Entry, entries: Entry[], module: string, kind?: ResourceKind): Candidate | undefined {
  const file = entries.find(({ name, isFolder }) => !isFolder && name.toLowerCase() === "skill.md");
  if (!file) return undefined;
  // `bmad-agent-builder` is the workflow that builds agents.
  const isAgent = kind === "agent" || /^bmad-([a-z]+-)?agent-(?!builder$)/i.test(folder.name);
  return { kind: isAgent ? "agent" : "workflow", module, name: folder.name, file, folder };
}

export async function inFolders<T>(entries: Entry[], find: (folder: Entry) => Promise<T[]>): Promise<T[]> {
  return (await Promise.all(entries.filter(({ isFolder }) => isFolder).map(find))).flat();
}

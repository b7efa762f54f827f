import { csvParseRows } from "d3-dsv";
import { type Candidate, findInModule, findInRoot, inFolders, mayHoldResources, skillIn } from "./layout.js";
import type { Entry, SourceTree } from "./source-tree.js";

/** The folders that a release of BMAD, or a person, has filled in a project. */
export interface Installation {
  /** Folders of modules. */
  roots: Entry[];
  /** BMAD 4 has one top-level folder for each module. */
  packs: Entry[];
  /** Since 6.3 the content is only here, one copy for each coding tool. */
  skillFolders: Entry[];
}

/** A person's own `bmad/` comes before what an installer wrote. */
const ROOT_NAMES = ["bmad", "_bmad", ".bmad"];
const PACK_PREFIX = ".bmad-";
/** The store of streams, when the project is the home folder. */
const STUDIO = ".bmad-studio";
/** The module of a skill that no manifest lists. */
const SKILL_MODULE = "bmad";

export function isRootName(name: string): boolean {
  return ROOT_NAMES.includes(name.toLowerCase());
}

export function isPackName(name: string): boolean {
  return name.startsWith(PACK_PREFIX) && name !== STUDIO;
}

export async function locateInstallation(tree: SourceTree, top: Entry): Promise<Installation> {
  const folders = (await tree.list(top, (name) => isRootName(name) || isPackName(name))).filter((e) => e.isFolder);
  // Not links: `.venv` and the like often lead out of the project, and that is no concern of ours.
  const tools = await tree.list(top, (name, kind) => kind.isDirectory() && isToolName(name));
  return {
    roots: ROOT_NAMES.flatMap((name) => folders.filter((folder) => folder.name.toLowerCase() === name)),
    packs: folders.filter(({ name }) => isPackName(name)),
    skillFolders: await inFolders(tools, (tool) => tree.list(tool, (name) => name === "skills")),
  };
}

/** `.claude`, `.agents`, `.cursor`: BMAD supports dozens of tools, and each has a dot folder. */
export function isToolName(name: string): boolean {
  return name.startsWith(".") && name !== ".git";
}

export async function findInstalled(tree: SourceTree, installation: Installation): Promise<Candidate[]> {
  const { roots, packs, skillFolders } = installation;
  const found = await Promise.all([
    inFolders(roots, async (root) => findInRoot(tree, await tree.list(root, mayHoldResources))),
    inFolders(packs, (pack) => findInModule(tree, pack, pack.name.slice(PACK_PREFIX.length))),
  ]).then((lists) => lists.flat());

  const skills = await findToolSkills(tree, skillFolders, await loadSkillModules(tree, roots));
  // Without a manifest a copy does not know its module, so it is matched to the original by name.
  const originals = new Map(found.filter(({ folder }) => folder).map(({ name, module }) => [name, module]));
  return found.concat(
    skills.map((skill) =>
      skill.module === SKILL_MODULE ? { ...skill, module: originals.get(skill.name) ?? SKILL_MODULE } : skill,
    ),
  );
}

/** A tool's folder also holds the user's other skills, and those that bmad-swarm generates. */
function findToolSkills(tree: SourceTree, folders: Entry[], modules: Map<string, string>): Promise<Candidate[]> {
  const isBmadSkill = (name: string): boolean => modules.has(name) || /^bmad(?:$|-(?!swarm(-|$)))/.test(name);
  return inFolders(folders, async (skills) =>
    inFolders(await tree.list(skills, isBmadSkill), async (folder) => {
      const entries = await tree.list(folder, mayHoldResources);
      const skill = skillIn(folder, entries, modules.get(folder.name) ?? (await declaredModule(tree, entries)));
      return skill ? [skill] : [];
    }),
  );
}

/** BMAD 7 has no manifest: each skill names its module in a file of its own. */
async function declaredModule(tree: SourceTree, entries: Entry[]): Promise<string> {
  const file = entries.find(({ name }) => name === "bmod.toml");
  const text = file && (await tree.read(file.path));
  return /^bmod *= *["']bmod-([\w-]+)["']/m.exec(text ?? "")?.[1] ?? SKILL_MODULE;
}

/** Only names and modules are taken from the manifest; the paths in it need not exist. */
async function loadSkillModules(tree: SourceTree, roots: Entry[]): Promise<Map<string, string>> {
  const configs = await inFolders(roots, (root) => tree.list(root, (name) => name === "_config"));
  const [manifest] = await inFolders(configs, (config) => tree.list(config, (name) => name === "skill-manifest.csv"));
  const text = manifest && (await tree.read(manifest.path));
  if (!manifest || text === undefined) return new Map();

  const [header = [], ...rows] = csvParseRows(text.trim());
  const [name, module] = [header.indexOf("name"), header.indexOf("module")];
  if (name === -1 || module === -1) {
    const reason = 'Its first line must name the columns "name" and "module", separated by commas.';
    tree.skip(manifest.path, "invalid-manifest", reason, "Run the BMAD installer again.", 1);
    return new Map();
  }
  return new Map(rows.map((row) => [row[name] ?? "", row[module] || SKILL_MODULE]));
}

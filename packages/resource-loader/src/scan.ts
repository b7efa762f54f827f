import type { Diagnostic } from "@bmad/core";
import { type Copy, identityOf } from "./copy.js";
import { type Customizations, loadCustomizations } from "./customize.js";
import { parseHeader } from "./header.js";
import { findInstalled, isRootName, locateInstallation } from "./installation.js";
import { type Candidate, findInRoot, findInSection, inFolders, mayHoldResources } from "./layout.js";
import type { ResourceLocation } from "./model.js";
import type { Entry, SourceTree } from "./source-tree.js";

type Origin = Omit<ResourceLocation, "path">;

export async function scanSource(
  tree: SourceTree,
  origin: Origin,
): Promise<{ copies: Copy[]; customizations?: Customizations }> {
  const top = await tree.open();
  if (!top) {
    if (origin.source === "project" && tree.diagnostics.length === 0) tree.diagnostics.push(missingProject(tree.root));
    return { copies: [] };
  }
  const { candidates, customizations } = await findCandidates(tree, top, origin);
  const copies = await Promise.all(candidates.map((candidate) => readCopy(tree, candidate, origin)));
  const readable = copies.filter((copy) => copy !== undefined);
  return { copies: withoutDuplicates(tree, readable), customizations };
}

/** The user's folder and the overrides need not exist. A project that does not is a mistyped path. */
function missingProject(file: string): Diagnostic {
  const message = "The project's folder does not exist.";
  return { code: "missing-project", severity: "warning", message, file, hint: "Correct the path." };
}

async function findCandidates(
  tree: SourceTree,
  top: Entry,
  { source }: Origin,
): Promise<{ candidates: Candidate[]; customizations?: Customizations }> {
  if (source === "override") {
    if (await tree.skipIfRootLinksAway()) return { candidates: [] };
    const folders = await tree.list(top, (name) => name === "agents");
    return { candidates: await inFolders(folders, (folder) => findInSection(tree, folder, "swarm")) };
  }
  const installation = await locateInstallation(tree, top);
  if (source === "project") {
    // The rest of a project is code and secrets, which no link or companion path may reach.
    await tree.confineTo([...installation.roots, ...installation.packs, ...installation.skillFolders]);
    return {
      candidates: await findInstalled(tree, installation),
      customizations: await loadCustomizations(tree, installation.roots),
    };
  }
  const entries = await tree.list(top, (name) => mayHoldResources(name) && !isRootName(name));
  return { candidates: (await Promise.all([findInRoot(tree, entries), findInstalled(tree, installation)])).flat() };
}

async function readCopy(tree: SourceTree, candidate: Candidate, origin: Origin): Promise<Copy | undefined> {
  const { kind, module, file, folder, declaredName } = candidate;
  const { path } = file;
  const content = await tree.read(path);
  if (content === undefined) return undefined;
  if (!/\S/.test(content)) {
    tree.skip(path, "empty-resource", "It is empty.", `Write the ${kind}, or remove the file.`);
    return undefined;
  }

  const header = parseHeader(path, content);
  if ("problem" in header) {
    const hint = 'Between two "---" lines, write one "key: value" a line, and quote a value that holds a colon.';
    tree.skip(path, "invalid-frontmatter", `Its frontmatter is broken: ${header.problem}.`, hint, header.line);
    return undefined;
  }
  // A name with spaces or placeholders is a title or a template's, and cannot be typed as an id.
  const declared = declaredName && /^[\p{L}\d][\p{L}\d._-]*$/u.exec(header.name ?? "")?.[0];
  if (header.internal || (declaredName === "required" && !declared)) return undefined;
  const name = declared ?? candidate.name;
  return { kind, module, name, description: header.description, ...origin, path, content, tree, folder };
}

/** The first copy wins. Identical ones, such as a skill installed for three tools, need no comment. */
function withoutDuplicates(tree: SourceTree, copies: Copy[]): Copy[] {
  const kept = new Map<string, Copy>();
  for (const copy of copies) {
    const identity = identityOf(copy);
    const first = kept.get(identity);
    if (!first) kept.set(identity, copy);
    else if (first.content !== copy.content) {
      const winner = first.path.slice(tree.root.length + 1);
      const reason = `It differs from ${winner}, which is also the ${copy.kind} ${copy.module}/${copy.name}.`;
      tree.skip(copy.path, "duplicate-resource", reason, "Make the two the same, or rename one.");
    }
  }
  return [...kept.values()];
}

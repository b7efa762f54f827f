import { basename, dirname, join } from "node:path";
import { BmadError, throwIfMachineFault } from "@bmad/core";
import { PROJECT_FILE, STREAM_FILE } from "./file-names.js";
import { PROJECTS, type StudioContext, subfolders } from "./layout.js";
import { markedName, writeMarker } from "./marker.js";
import { readRecord, writeRecord } from "./record-file.js";
import { projectSchema, type StudioProject } from "./records.js";
import { expand, folderOf, type Registry, writeRegistry } from "./registry.js";
import { listStreams } from "./stream-list.js";

/** The registered projects, and the removed ones whose `project.json` can be read. */
export async function knownProjects(context: StudioContext, registry: Registry): Promise<StudioProject[]> {
  const byFolder = new Map<string, StudioProject>();
  for (const folder of await subfolders(join(context.root, PROJECTS))) {
    const record = await readRecord(join(folder, PROJECT_FILE), projectSchema).catch(throwIfMachineFault);
    if (record) byFolder.set(folder, { ...record, folder });
  }
  for (const entry of registry.projects) {
    const [folder, repoPath] = [folderOf(context, entry), expand(context, entry.repoPath)];
    byFolder.set(folder, { settings: {}, ...byFolder.get(folder), name: entry.name, repoPath, folder });
  }
  return [...byFolder.values()];
}

/**
 * Renames a project, registered or not, in every record. No folder moves, since a run or an agent may be using it.
 * The streams come first, so that the same rename finishes one that was cut short.
 */
export async function applyRename(
  context: StudioContext,
  registry: Registry,
  { name: from, folder, repoPath }: StudioProject,
  to: string,
): Promise<void> {
  const { streams, diagnostics } = await listStreams(context, { project: from });
  const damaged = diagnostics.find(
    ({ severity, file = "" }) => severity === "error" && basename(dirname(file)).startsWith(`${from}-`),
  );
  if (damaged) throw new BmadError(damaged.code, damaged.message, { hint: damaged.hint ?? "" });
  const record = await readRecord(join(folder, PROJECT_FILE), projectSchema);

  for (const { folder: place, ...stream } of streams) {
    await writeRecord(join(place, STREAM_FILE), { ...stream, project: to });
  }
  await writeRecord(join(folder, PROJECT_FILE), { repoPath, ...record, name: to });
  const entry = registry.projects.find(({ name }) => name === from);
  // An entry that was written by hand may find its folder by its name.
  if (entry) Object.assign(entry, { storePath: entry.storePath ?? folder, name: to });
  registry.renames = [...(registry.renames ?? []), { from, to, at: context.now().toISOString() }];
  await writeRegistry(context, registry);
  if ((await markedName(repoPath)) === from) await writeMarker(repoPath, to);
}

export function projectExists({ name, repoPath }: StudioProject): BmadError {
  return new BmadError("project-exists", `The project "${name}" is the repository at ${repoPath}.`, {
    kind: "conflict",
    hint: "Choose another name, or change that project's folder to this one.",
  });
}

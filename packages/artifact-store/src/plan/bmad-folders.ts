import type { Installation } from "./installation.js";
import { isArtifactName, isMarkdown, NAMES, stemOf } from "./names.js";
import type { Reader } from "./reader.js";
import { findStoryFiles } from "./story-files.js";

/** Where some alphas of v6 keep the sprint file and the story files by default. */
const EPHEMERAL = ".bmad-ephemeral";

/**
 * What a team keeps of its plan in BMAD's own folders. That is often left from an older installation, so it counts only
 * where `usual`, the files found elsewhere, have no plan, or no sprint file and no configured place for one.
 */
export async function findInBmadFolders(
  reader: Reader,
  topLevel: string[],
  usual: string[],
  installation: Installation | undefined,
): Promise<string[]> {
  const homes = ["_bmad", ".bmad"].filter((name) => topLevel.includes(name));
  const entries = await Promise.all(
    homes.map(async (home) => (await reader.list(home)).map((entry) => ({ entry, path: `${home}/${entry.name}` }))),
  );
  const pathsOf = (isFolder: boolean, isWanted: (name: string) => boolean): string[] =>
    entries.flat().flatMap(({ entry, path }) => (entry.isDirectory() === isFolder && isWanted(entry.name) ? path : []));
  const loose = pathsOf(false, isArtifactName);
  const hasPlan = usual.some((file) => /(?:^|\/)(?:prd|epics?|tickets\.toml)\b/i.test(file));
  // In `_bmad`, a document may also be the one part of the plan that is kept there.
  const always = loose.filter((path) => path.startsWith("_bmad/"));
  if (hasPlan && (installation?.implementation || usual.some(isSprintFile))) return always;

  const ephemeral = installation?.ephemeral ?? topLevel.find((name) => name === EPHEMERAL) ?? [];
  const folders = pathsOf(true, (name) => /^(?:planning|stories)$|-artifacts$/.test(name)).concat(ephemeral);
  const all = [...loose, ...(await Promise.all(folders.map((folder) => reader.walk(folder)))).flat()];
  if (!hasPlan) return all;
  // Story files with no sprint file beside them would be lost to sight once a run had written one elsewhere.
  const sprints = all.filter(isSprintFile);
  return sprints.length > 0 ? [...always, ...sprints, ...findStoryFiles(all, [])] : always;
}

function isSprintFile(path: string): boolean {
  return !isMarkdown(path) && NAMES.sprintStatus.usual.test(stemOf(path));
}

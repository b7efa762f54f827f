import { isInside } from "@bmad/core";
import { findInBmadFolders } from "./bmad-folders.js";
import { findInstallation, type Installation } from "./installation.js";
import { isArtifactName, isMarkdown, NAMES, stemOf } from "./names.js";
import type { Reader } from "./reader.js";

/** The places in a project where a plan may be, and what they hold. */
export interface Survey {
  /** The folders searched, most trusted first. Those of one tier are equals. */
  tiers: string[][];
  files: string[];
  /** Those of `files` that only the search of BMAD's own folders found. */
  inBmad?: ReadonlySet<string>;
  installation?: Installation;
}

const OTHER_HOMES =
  /bmad|^\{output_folder\}$|^_?(?:docs?|documentation|planning|plans?|specs?|output|stories|epics|prds?)$|[-_](?:docs|artifacts)$/i;

export async function surveyFolder(reader: Reader): Promise<Survey> {
  return { tiers: [["."]], files: (await reader.walk(".")).sort() };
}

export async function surveyProject(reader: Reader, artifactsDir: string): Promise<Survey> {
  const entries = await reader.list(".");
  const names = entries.map(({ name }) => name);
  const installation = await findInstallation(reader, names);
  const { output, planning, implementation, stories, documents } = installation ?? {};
  const configured = [planning, implementation, output].filter((folder) => folder !== undefined);
  const others = names.filter(
    (name) => OTHER_HOMES.test(name) && !/^(?:[._]?bmad|\.?bmad-(?!out|doc).*|\.bmad-.*)$/i.test(name),
  );
  const named = [stories, documents?.prd, documents?.architecture].flatMap((path) => path?.split("/", 1) ?? []);
  const tiers = [[artifactsDir], configured, ["_bmad-output"], ["docs"], [...others, ...named]];

  const folders = [...new Set(tiers.flat())];
  const outermost = folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
  const found = await Promise.all(outermost.map((folder) => reader.walk(folder)));
  // At the root, "architecture-guide.md" may be anything, but a name with "prd" in it is hardly something else.
  const atRoot = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name)
    .filter((name) => isArtifactName(name) || (isMarkdown(name) && NAMES.prd.variant?.test(stemOf(name))));
  const files = [...found.flat(), ...atRoot];
  // BMAD is in use, yet its plan is in none of the usual places.
  const lost = installation && !files.some((file) => /(?:^|\/)(?:prd|epics|sprint-status|tickets\.toml)\b/i.test(file));
  const usual = new Set([...files, ...(lost ? (await reader.walk(".", 3)).filter(isPlanPath) : [])]);
  const more = await findInBmadFolders(reader, names, [...usual], installation);
  const inBmad = new Set(more.filter((file) => !usual.has(file)));
  return { tiers, files: [...usual, ...inBmad].sort(), inBmad, installation };
}

function isPlanPath(path: string): boolean {
  return (
    !/^(?:src|tests?|tools)\//.test(path) &&
    path.split("/").some((name) => isArtifactName(name) || /^stories$|-artifacts$/.test(name))
  );
}

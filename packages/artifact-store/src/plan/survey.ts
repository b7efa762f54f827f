import { isInside } from "@bmad/core";
import { findInstallation, type Installation } from "./installation.js";
import { isMarkdown, NAMES, stemOf } from "./names.js";
import type { Reader } from "./reader.js";

/** The places in a project where a plan may be, and what they hold. */
export interface Survey {
  /** The folders searched, most trusted first. Those of one tier are equals. */
  tiers: string[][];
  files: string[];
  installation?: Installation;
}

interface PlanParts {
  files: string[];
  folders: string[];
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
  const { output, planning, implementation, stories, ephemeral, documents } = installation ?? {};
  const configured = [planning, implementation, output].filter((folder) => folder !== undefined);
  const others = names.filter(
    (name) =>
      OTHER_HOMES.test(name) && !/^(?:[._]?bmad|\.?bmad-(?!out|doc|ephemeral).*|\.bmad-(?!ephemeral).*)$/i.test(name),
  );
  const named = [stories, ephemeral, documents?.prd, documents?.architecture].flatMap(
    (path) => path?.split("/", 1) ?? [],
  );
  const inBmad = await planPartsInBmad(reader, names);
  const tiers = [[artifactsDir], configured, ["_bmad-output"], ["docs"], [...others, ...named, ...inBmad.folders]];

  const folders = [...new Set(tiers.flat())];
  const outermost = folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
  const found = await Promise.all(outermost.map((folder) => reader.walk(folder)));
  // At the root, "architecture-guide.md" may be anything, but a name with "prd" in it is hardly something else.
  const atRoot = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name)
    .filter((name) => isArtifactName(name) || (isMarkdown(name) && NAMES.prd.variant?.test(stemOf(name))));
  const files = [...found.flat(), ...atRoot, ...inBmad.files];
  // BMAD is in use, yet its plan is in none of the usual places.
  const lost = installation && !files.some((file) => /(?:^|\/)(?:prd|epics|sprint-status|tickets\.toml)\b/i.test(file));
  const further = lost ? (await reader.walk(".", 3)).filter(isPlanPath) : [];
  return { tiers, files: [...new Set([...files, ...further])].sort(), installation };
}

/** A team may keep its plan beside BMAD's modules, and the settings that say so out of git. */
async function planPartsInBmad(reader: Reader, topLevel: string[]): Promise<PlanParts> {
  const parts: PlanParts = { files: [], folders: [] };
  for (const home of ["_bmad", ".bmad"].filter((name) => topLevel.includes(name))) {
    for (const entry of await reader.list(home)) {
      const path = `${home}/${entry.name}`;
      if (entry.isDirectory() && /^(?:planning|stories)$|-artifacts$/.test(entry.name)) parts.folders.push(path);
      if (!entry.isDirectory() && isArtifactName(entry.name)) parts.files.push(path);
    }
  }
  return parts;
}

export function isInBmadFolder(path: string): boolean {
  return /^(?:[._]bmad|\.bmad-ephemeral)\//.test(path);
}

function isArtifactName(name: string): boolean {
  return (
    /^gdd\.md$/i.test(name) ||
    (["prd", "architecture", "epics", "brief", "context", "sprintStatus"] as const).some((kind) =>
      NAMES[kind].usual.test(stemOf(name)),
    )
  );
}

function isPlanPath(path: string): boolean {
  return (
    !/^(?:src|tests?|tools)\//.test(path) &&
    path.split("/").some((name) => isArtifactName(name) || /^stories$|-artifacts$/.test(name))
  );
}

import { posix } from "node:path";
import { compareNaturally, type DocumentKind } from "@bmad/documents";
import {
  isBesideShards,
  isEpicFile,
  isIndex,
  isLookAlike,
  isMarkdown,
  isVendored,
  type Kind,
  NAMES,
  stemOf,
} from "./names.js";
import type { Survey } from "./survey.js";

/** A file, or a folder of shards, that may be the artifact. */
export interface Candidate {
  /** The file, the index of the shards, or else their folder. */
  path: string;
  files: string[];
  nameRank: number;
}

/** How surely a candidate's name says what it is. The lowest is the surest. */
export const NAME_RANK = { usual: 0, indexed: 1, likely: 2, unindexed: 3, variant: 4, standIn: 5 };

/** The files that could be documents at all, by folder and in natural order. */
export type Folders = Map<string, string[]>;

export function foldersOf({ files }: Survey): Folders {
  const folders: Folders = new Map();
  const isStory = (file: string): boolean => /^(?:story-)?\d+[-.]\d/.test(posix.basename(file)) && !isEpicFile(file);
  const possible = files.filter(
    (file) => /\.(?:md|markdown|ya?ml)$/i.test(file) && !isVendored(file) && !isStory(file),
  );
  for (const file of possible.sort(compareNaturally)) {
    const parent = posix.dirname(file);
    // Each epic may have a folder of its own, with its stories beside it.
    const folder = isEpicFile(file) && isEpicFile(parent) ? posix.dirname(parent) : parent;
    const siblings = folders.get(folder) ?? [];
    siblings.push(file);
    folders.set(folder, siblings);
  }
  return folders;
}

export function findCandidates(kind: Kind, folders: Folders, survey: Survey): Candidate[] {
  return [...folders].flatMap(([folder, all]) => {
    const files = all.filter((file) => isMarkdown(file) === (kind !== "sprintStatus"));
    if (kind === "sprintStatus") return namedFiles(kind, files);
    // What a piece of research calls its brief is not the product's.
    if (kind === "brief" && /(?:^|\/)research\//.test(folder)) return [];
    if (kind === "spec") return /^\.$|(?:^|\/)specs?(?:\/|$)/.test(folder) ? namedFiles(kind, files) : [];
    return documentsIn(kind, folder, files, survey.tiers.flat().includes(folder));
  });
}

/** `undefined` if the name of the file or folder is not one that the artifact goes by. */
export function nameRankOf(kind: Kind, path: string): number | undefined {
  const stem = stemOf(path);
  if (NAMES[kind].usual.test(stem)) return NAME_RANK.usual;
  const isVariant = NAMES[kind].variant?.test(stem) && !isLookAlike(stem) && !/^(?:spec|story|epic|adr)-/.test(stem);
  return isVariant ? NAME_RANK.variant : undefined;
}

function namedFiles(kind: Kind, files: string[]): Candidate[] {
  return files.flatMap((path) => {
    const nameRank = nameRankOf(kind, path);
    return nameRank === undefined ? [] : [{ path, files: [path], nameRank }];
  });
}

function documentsIn(kind: DocumentKind, folder: string, files: string[], isHome: boolean): Candidate[] {
  const name = stemOf(folder);
  const nameRank = nameRankOf(kind, folder);
  const index = files.find(isIndex);
  const shards = files.filter((file) => !isBesideShards(file));
  if (index && nameRank !== undefined) {
    // The whole document is sometimes moved in among its shards.
    const parts = shards.filter((file) => nameRankOf(kind, file) !== NAME_RANK.usual);
    const sharded = {
      path: index,
      files: parts.length > 2 ? parts : shards,
      nameRank: Math.max(nameRank, NAME_RANK.indexed),
    };
    return [
      sharded,
      ...namedFiles(
        kind,
        shards.filter((file) => !sharded.files.includes(file)),
      ),
    ];
  }
  if (index && kind !== "epics" && /^(?:prd|architecture|epics)$/.test(name)) return [];

  const isOwn = nameRank === NAME_RANK.usual;
  const isDated = nameRank !== undefined && /\d{4}-\d\d-\d\d/.test(name);
  // Deep in a documentation site, "plugin-architecture.md" is some page and not the plan.
  const forPlans =
    isHome ||
    folder === "." ||
    isOwn ||
    isDated ||
    name === `${kind}s` ||
    /planning|exploration|solutioning|^(?:design|analysis)$/.test(name);
  const named = namedFiles(kind, files).filter((file) => forPlans || file.nameRank === NAME_RANK.usual);
  if (named.some((file) => file.nameRank === NAME_RANK.usual)) return named;
  const [first] = shards;
  // A few named files are documents each; a folder of sections has mostly other names.
  if (!first || !(isOwn || isDated) || (kind !== "epics" && named.length * 2 >= shards.length)) {
    return [...named, ...standIns(kind, folder, files)];
  }
  const path = shards.length === 1 && kind !== "epics" ? first : folder;
  return [{ path, files: shards, nameRank: isDated ? NAME_RANK.likely : NAME_RANK.unindexed }];
}

/** What a project has in place of the document. */
function standIns(kind: DocumentKind, folder: string, files: string[]): Candidate[] {
  if (kind === "architecture" && folder.endsWith("/design/decisions") && files.length > 0) {
    return [{ path: folder, files, nameRank: NAME_RANK.standIn }];
  }
  if (kind !== "epics") return [];
  const plans = files.filter((file) => stemOf(file) === "sprint-plan");
  const found = plans.map((path) => ({ path, files: [path], nameRank: NAME_RANK.standIn }));
  const inPrd = stemOf(folder) === "prd";
  const epics = files.filter((file) => isEpicFile(file) || (inPrd && stemOf(file).startsWith("epic")));
  const [first] = epics;
  if (!first) return found;
  const amongNotes = /implementation-artifacts|sprint-artifacts/.test(folder);
  const nameRank = inPrd ? NAME_RANK.likely : amongNotes ? NAME_RANK.standIn : NAME_RANK.unindexed;
  return [
    { path: folder === "." || (epics.length === 1 && !inPrd) ? first : folder, files: epics, nameRank },
    ...found,
  ];
}

import { posix } from "node:path";
import { compareNaturally } from "@bmad/documents";
import {
  isArchived,
  isBesideShards,
  isEpicFile,
  isInside,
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
  /** How surely its name says what it is: lower is surer. */
  doubt: number;
}

const DOUBT = { usual: 0, indexed: 1, dated: 2, unindexed: 3, variant: 4, standIn: 5 };

/** The survey's files that could be documents at all, by folder. */
export type Folders = Map<string, string[]>;

export function foldersOf({ files }: Survey): Folders {
  const folders: Folders = new Map();
  for (const file of files) {
    if (!/\.(?:md|markdown|ya?ml)$/i.test(file) || isVendored(file) || /(?:^|\/)(?:story-)?\d+[-.]\d+[^/]*$/.test(file))
      continue;
    const folder = posix.dirname(file);
    const siblings = folders.get(folder) ?? [];
    siblings.push(file);
    folders.set(folder, siblings);
  }
  return folders;
}

/** Best first. docs/plans.md states these rules for users. */
export function rankCandidates(kind: Kind, folders: Folders, survey: Survey): Candidate[] {
  const { tiers, installation } = survey;
  const configured = kind === "prd" || kind === "architecture" ? installation?.documents[kind] : undefined;
  const preferred = kind === "sprintStatus" ? installation?.implementation : installation?.planning;
  const found = [...folders]
    .flatMap(([folder, files]) =>
      kind === "sprintStatus" ? sprintFiles(files) : documentsIn(kind, folder, files, survey),
    )
    .filter(({ path }) => !isArchived(path) || kind === "prd" || kind === "architecture");
  const ranked = found.map((candidate) => {
    const { path, doubt } = candidate;
    const tier = tiers.findIndex((homes) => homes.some((home) => isInside(path, home)));
    const rank = [
      isArchived(path),
      doubt === DOUBT.standIn,
      !(isInside(path, configured) && doubt !== DOUBT.unindexed) && tier !== 0,
      tier < 0 ? tiers.length : tier,
      doubt >= DOUBT.unindexed && doubt,
      !isInside(path, preferred),
      path.replace(/\/index\.md$/i, "").split("/").length,
      doubt,
    ];
    return { candidate, rank: rank.map(Number), date: /\d{4}-\d\d-\d\d/.exec(path)?.[0] ?? "" };
  });
  ranked.sort(
    (a, b) =>
      (a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find(Boolean) ?? 0) ||
      compareNaturally(b.date, a.date) ||
      stemOf(a.candidate.path).length - stemOf(b.candidate.path).length ||
      compareNaturally(a.candidate.path, b.candidate.path),
  );
  return ranked.map(({ candidate }) => candidate);
}

function single(path: string, doubt: number): Candidate {
  return { path, files: [path], doubt };
}

function sprintFiles(files: string[]): Candidate[] {
  return files.filter((file) => !isMarkdown(file)).flatMap((file) => byName("sprintStatus", file, true));
}

function byName(kind: Kind, file: string, variants: boolean): Candidate[] {
  const stem = stemOf(file);
  if (NAMES[kind].usual.test(stem)) return [single(file, DOUBT.usual)];
  const isVariant =
    variants && NAMES[kind].variant.test(stem) && !isLookAlike(stem) && !/^(?:spec|story|epic|adr)-/.test(stem);
  return isVariant ? [single(file, DOUBT.variant)] : [];
}

function documentsIn(kind: Exclude<Kind, "sprintStatus">, folder: string, all: string[], survey: Survey): Candidate[] {
  const files = all.filter(isMarkdown);
  const name = stemOf(folder);
  const index = files.find((file) => /\/index\.md$/i.test(file));
  const own = NAMES[kind].usual.test(name);
  const ownVariant = NAMES[kind].variant.test(name) && !isLookAlike(name);
  const shardsOfAnother = index !== undefined && !own && /^(?:prd|architecture|epics)$/.test(name);
  // Deep in a documentation site, "plugin-architecture.md" is some page and not the plan.
  const planningFolder =
    own ||
    name === `${kind}s` ||
    /planning|exploration|solutioning|^(?:design|analysis)$/.test(name) ||
    survey.tiers.flat().includes(folder);
  if (kind === "spec")
    return folder === "." || /(?:^|\/)specs?(?:\/|$)/.test(folder)
      ? files.flatMap((file) => byName(kind, file, false))
      : [];
  if (shardsOfAnother && kind !== "epics") return [];

  const named = files.flatMap((file) => byName(kind, file, planningFolder));
  const whole = named.filter(({ doubt }) => doubt === DOUBT.usual);
  const shards = files.filter((file) => !isBesideShards(file));
  if (index && (own || ownVariant)) return [{ path: index, files: shards, doubt: own ? DOUBT.indexed : DOUBT.variant }];
  if (whole.length > 0) return named;
  const dated = ownVariant && /\d{4}-\d\d-\d\d/.test(name);
  const separate = kind !== "epics" && named.length > 0;
  if ((own || dated) && shards.length > 0 && !separate) {
    return [
      {
        path: shards.length === 1 && kind !== "epics" ? (shards[0] ?? folder) : folder,
        files: shards,
        doubt: dated ? DOUBT.dated : DOUBT.unindexed,
      },
    ];
  }
  return [...named, ...standIns(kind, folder, files)];
}

/** What a project has in place of the document. */
function standIns(kind: Kind, folder: string, files: string[]): Candidate[] {
  if (kind === "architecture" && folder.endsWith("/design/decisions") && files.length > 0) {
    return [{ path: folder, files, doubt: DOUBT.standIn }];
  }
  if (kind !== "epics") return [];
  const plans = files.filter((file) => stemOf(file) === "sprint-plan").map((file) => single(file, DOUBT.standIn));
  const epics = files.filter(isEpicFile);
  const notes = /implementation-artifacts|sprint-artifacts/.test(folder);
  if (epics.length === 0) return plans;
  return [
    {
      path: folder === "." ? (epics[0] ?? folder) : folder,
      files: epics,
      doubt: notes ? DOUBT.standIn : DOUBT.unindexed,
    },
    ...plans,
  ];
}

/** Later plans are often added as files beside the first: `epics-phase-2.md`, `epic-7-search.md`. */
export function withLaterEpics(candidate: Candidate, folders: Folders): Candidate {
  const [main] = candidate.files;
  if (main !== candidate.path || /\/index\.md$/i.test(main)) return withEpicFolders(candidate, folders);
  const later = (folders.get(posix.dirname(main)) ?? []).filter(
    (file) =>
      file !== main &&
      isMarkdown(file) &&
      (isEpicFile(file) || (byName("epics", file, true).length > 0 && !isEdition(file, main))),
  );
  return { ...candidate, files: [main, ...later] };
}

/** `epics-v2.md` and `epics.fr.md` say the same again, and so add no stories. */
function isEdition(file: string, main: string): boolean {
  const stem = stemOf(file);
  return (
    stem.startsWith(stemOf(main)) &&
    /^-(?:\d|draft|final|new|updated|revised|en|fr|de|es|pt|ru|ja|ko|zh|cn|vi)$/.test(stem.slice(stemOf(main).length))
  );
}

/** In `epics/`, each epic may have a folder of its own. */
function withEpicFolders(candidate: Candidate, folders: Folders): Candidate {
  const home = candidate.path.replace(/\/index\.md$/i, "");
  const nested = [...folders].flatMap(([folder, files]) =>
    posix.dirname(folder) === home && stemOf(home) === "epics" && !isArchived(`${folder}/`)
      ? files.filter((file) => isMarkdown(file) && isEpicFile(file))
      : [],
  );
  return { ...candidate, files: [...candidate.files, ...nested] };
}

import { posix } from "node:path";
import { type Diagnostic, listSome, type Severity } from "@bmad/core";
import { compareNaturally, countTracked, hasSubstance, type SourceText } from "@bmad/documents";
import { type Candidate, type Folders, findCandidates, NAME_RANK } from "./candidates.js";
import { withLaterEpics } from "./later-epics.js";
import { isArchived, isBesideShards, isIndex, isMarkdown, type Kind, stemOf, withoutIndex } from "./names.js";
import { rankCandidates } from "./ranking.js";
import type { Reader } from "./reader.js";
import type { Survey } from "./survey.js";

export interface Choice {
  /** Absent if the project has no such artifact. */
  found?: { path: string; sources: SourceText[] };
  diagnostics: Diagnostic[];
  /** The other sprint files. Only the parser can tell which of them fits the epics. */
  others?: SourceText[];
  /** The epics of other features: those with the same name, in a folder beside this one's. */
  peers?: Candidate[];
}

export interface Search {
  reader: Reader;
  survey: Survey;
  folders: Folders;
}

const TITLES: Partial<Record<Kind, string>> = {
  prd: "PRD",
  architecture: "architecture",
  epics: "epics",
  spec: "spec",
  sprintStatus: "sprint file",
};
const CANDIDATES_OPENED = 4;

/** Reads the artifact at the path that the user named, which may be a file, an index or a folder. */
export async function chooseNamed(kind: Kind, path: string, reader: Reader): Promise<Choice> {
  const found = await reader.kindOf(path);
  const sharded = kind !== "sprintStatus" && (found === "folder" || isIndex(path));
  const listed = sharded ? await reader.walk(withoutIndex(path), 0) : [path];
  const files = listed.filter((file) => !sharded || (isMarkdown(file) && !isBesideShards(file))).sort(compareNaturally);
  if (found === undefined || files.length === 0) {
    const message = `swarm.yaml names ${path} as artifacts.${keyOf(kind)}, but nothing is there.`;
    const hint = "Correct the path, or write the document there.";
    return { diagnostics: [{ code: "named-path-missing", severity: "warning", message, file: "swarm.yaml", hint }] };
  }
  return {
    found: { path: files.find(isIndex) ?? path, sources: await readFiles(kind, files, reader) },
    diagnostics: [],
  };
}

export async function chooseFound(kind: Kind, { reader, survey, folders }: Search): Promise<Choice> {
  const ranked = rankCandidates(kind, findCandidates(kind, folders, survey), survey);
  const candidates = kind === "epics" ? ranked.map((candidate) => withLaterEpics(candidate, folders)) : ranked;
  const chosen = await firstWithSubstance(kind, candidates, reader);
  if (!chosen) return { diagnostics: kind === "prd" ? designDocumentNote(survey) : [] };
  const passedOver = othersThan(chosen, candidates).filter(({ path }) => !isArchived(path));
  const found = { path: chosen.path, sources: await readFiles(kind, chosen.files, reader) };
  const paths = passedOver.map(({ path }) => path);
  const placeOf = ({ path }: Candidate): string => withoutIndex(path).replace(/[^/]+(?=\/[^/]+$)/, "*");
  const peers = kind === "epics" ? passedOver.filter((other) => placeOf(other) === placeOf(chosen)) : [];
  if (kind !== "sprintStatus") return { found, diagnostics: explainChoice(kind, chosen.path, paths), peers };
  return { found, diagnostics: [], others: await Promise.all(paths.map((path) => reader.read(path, "warning"))) };
}

/** Where each feature has its own epics, the live ones are those whose stories the sprint file still has to do. */
export async function chooseTrackedEpics(choices: Map<Kind, Choice>, reader: Reader): Promise<[Kind, Choice][]> {
  const { found, peers = [] } = choices.get("epics") ?? {};
  const [sprint] = choices.get("sprintStatus")?.found?.sources ?? [];
  if (!found || !sprint || peers.length === 0 || countTracked(found.sources, sprint) > 0) return [];
  for (const { path, files } of peers) {
    const sources = await readFiles("epics", files, reader);
    if (countTracked(sources, sprint) === 0) continue;
    const others = [found, ...peers].map((other) => other.path).filter((other) => other !== path);
    return [["epics", { found: { path, sources }, diagnostics: explainChoice("epics", path, others) }]];
  }
  return [];
}

/** The epics of the other features, each as if it had been chosen. */
export function choosePeers(choices: Map<Kind, Choice>, reader: Reader): Promise<Map<Kind, Choice>[]> {
  const choosing = async ({ path, files }: Candidate): Promise<Map<Kind, Choice>> =>
    new Map(choices).set("epics", {
      found: { path, sources: await readFiles("epics", files, reader) },
      diagnostics: [],
    });
  return Promise.all(choices.get("epics")?.peers?.map(choosing) ?? []);
}

function othersThan({ files }: Candidate, candidates: Candidate[]): Candidate[] {
  const taken = new Set(files);
  return candidates.filter((other) => other.files.some((file) => !taken.has(file)));
}

/** Sharding may leave a stub behind, and epics may be only an overview of files elsewhere. */
async function firstWithSubstance(kind: Kind, candidates: Candidate[], reader: Reader): Promise<Candidate | undefined> {
  const [first] = candidates;
  if (!first || (kind !== "prd" && kind !== "epics")) return first;
  // An unfinished PRD yields only to its own shards, never to another PRD.
  const nameOf = ({ path }: Candidate): string =>
    withoutIndex(path)
      .toLowerCase()
      .replace(/(?<=prd)\/prd\.md$|\.md$/, "");
  const rivals = othersThan(first, candidates).filter((other) => kind === "epics" || nameOf(other) === nameOf(first));
  const isStandIn = first.nameRank === NAME_RANK.standIn;
  if (rivals.length === 0 && !isStandIn) return first;
  for (const candidate of [first, ...rivals].slice(0, CANDIDATES_OPENED)) {
    const sources = await readFiles(kind, candidate.files, reader);
    if (sources.some(({ path }) => reader.failures.has(path)) || hasSubstance(kind, sources)) return candidate;
  }
  return isStandIn ? undefined : first;
}

/** Shards come in the order in which their index links to them. */
async function readFiles(kind: Kind, files: string[], reader: Reader): Promise<SourceText[]> {
  // Without these three, counts and statuses are wrong.
  const severity: Severity = kind === "prd" || kind === "epics" || kind === "sprintStatus" ? "error" : "warning";
  const sources = await Promise.all(files.map((file) => reader.read(file, severity)));
  const index = sources.find(({ path }) => isIndex(path));
  if (!index) return sources;
  const links = [...index.text.matchAll(/\]\((?:\.\/)?([^()#\s]{1,300})/g)].map(([, link]) => link);
  const positions = new Map(
    [...new Set([posix.basename(index.path), ...links])].map((link, position) => [link, position]),
  );
  const positionOf = ({ path }: SourceText): number => positions.get(posix.basename(path)) ?? positions.size;
  const isReport = ({ text }: SourceText): boolean => /^validationTarget:/m.test(text.slice(0, 1000));
  return sources.filter((source) => !isReport(source)).sort((a, b) => positionOf(a) - positionOf(b));
}

export function explainChoice(kind: Kind, file: string, passedOver: string[]): Diagnostic[] {
  const title = TITLES[kind];
  const hint = `To use another, set artifacts.${keyOf(kind)} in swarm.yaml.`;
  if (title && isArchived(file)) {
    const message = `The only ${title} found is in an archive.`;
    return [{ code: "archived-document", severity: "warning", message, file, hint }];
  }
  if (!title || passedOver.length === 0) return [];
  const message = `Read as the ${title}, in preference to ${listSome(passedOver, 3)}.`;
  return [{ code: "several-candidates", severity: "info", message, file, hint }];
}

function designDocumentNote({ files }: Survey): Diagnostic[] {
  const file = files.find((path) => stemOf(path) === "gdd" && isMarkdown(path));
  const message = "The project has a game design document and no PRD, so it has no requirements to trace.";
  const hint = "If it defines requirements with ids, set artifacts.prd in swarm.yaml to it.";
  return file ? [{ code: "design-document", severity: "info", message, file, hint }] : [];
}

function keyOf(kind: Kind): string {
  return kind === "sprintStatus" ? "sprint_status" : kind;
}

import { posix } from "node:path";
import type { Diagnostic, Severity } from "@bmad/core";
import { compareNaturally, hasSubstance, type SourceText } from "@bmad/documents";
import { type Candidate, type Folders, rankCandidates, withLaterEpics } from "./candidates.js";
import { isArchived, isBesideShards, isMarkdown, type Kind, stemOf } from "./names.js";
import type { Reader } from "./reader.js";
import type { Survey } from "./survey.js";

export interface Choice {
  /** Absent if the project has no such artifact. */
  found?: { path: string; sources: SourceText[] };
  diagnostics: Diagnostic[];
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
  const sharded = kind !== "sprintStatus" && (found === "folder" || (found === "file" && /\/index\.md$/i.test(path)));
  const folder = found === "folder" ? path : posix.dirname(path);
  const files = sharded
    ? (await reader.walk(folder, 0)).filter((file) => isMarkdown(file) && !isBesideShards(file))
    : [path];
  if (found === undefined || files.length === 0) {
    const message = `swarm.yaml names ${path} as artifacts.${keyOf(kind)}, but nothing is there.`;
    const hint = "Correct the path, or write the document there.";
    return { diagnostics: [{ code: "named-path-missing", severity: "warning", message, file: "swarm.yaml", hint }] };
  }
  const index = files.find((file) => /\/index\.md$/i.test(file));
  return { found: { path: index ?? path, sources: await readFiles(kind, files, reader) }, diagnostics: [] };
}

export async function chooseFound(kind: Kind, { reader, survey, folders }: Search): Promise<Choice> {
  const ranked = rankCandidates(kind, folders, survey);
  const candidates = kind === "epics" ? ranked.map((candidate) => withLaterEpics(candidate, folders)) : ranked;
  const chosen = await firstWithSubstance(kind, candidates, reader);
  if (!chosen) return { diagnostics: kind === "prd" ? designDocumentNote(survey) : [] };
  const passedOver = candidates.filter(
    (other) => other.files.some((file) => !chosen.files.includes(file)) && !isArchived(other.path),
  );
  return {
    found: { path: chosen.path, sources: await readFiles(kind, chosen.files, reader) },
    diagnostics: explain(kind, chosen, passedOver),
  };
}

/** A sharded document often leaves a stub behind. An unfinished one never yields to an archived one. */
async function firstWithSubstance(kind: Kind, candidates: Candidate[], reader: Reader): Promise<Candidate | undefined> {
  const [first] = candidates;
  if (!first || (kind !== "prd" && kind !== "epics")) return first;
  const home = (candidate: Candidate): string => posix.dirname(candidate.path.replace(/\/index\.md$/i, ""));
  const rivals = candidates.filter(
    (other) =>
      other.files.some((file) => !first.files.includes(file)) &&
      (kind === "epics" || (home(other) === home(first) && other.files.length + first.files.length > 2)),
  );
  const doubtful = kind === "epics" && /implementation-artifacts$|sprint-artifacts$|sprint-plan\.md$/.test(first.path);
  if (rivals.length === 0 && !doubtful) return first;
  for (const candidate of [first, ...rivals].slice(0, CANDIDATES_OPENED)) {
    const sources = await readFiles(kind, candidate.files, reader);
    if (sources.some(({ path }) => reader.failures.has(path)) || hasSubstance(kind, sources)) return candidate;
  }
  return doubtful ? undefined : first;
}

/** Shards come in the order in which their index links to them. */
async function readFiles(kind: Kind, files: string[], reader: Reader): Promise<SourceText[]> {
  // Without these three, counts and statuses are wrong.
  const severity: Severity = kind === "prd" || kind === "epics" || kind === "sprintStatus" ? "error" : "warning";
  const sources = await Promise.all(files.map((file) => reader.read(file, severity)));
  const index = sources.find(({ path }) => /\/index\.md$/i.test(path));
  if (!index)
    return sources.sort(
      (a, b) =>
        Number(b.path === files[0] && kind === "epics") - Number(a.path === files[0] && kind === "epics") ||
        compareNaturally(a.path, b.path),
    );
  const links = [...index.text.matchAll(/\]\((?:\.\/)?([^()#\s]{1,300})/g)].map(([, link]) => link);
  const positions = new Map([...new Set(links)].map((link, position) => [link, position]));
  const positionOf = ({ path }: SourceText): number =>
    path === index.path ? -1 : (positions.get(posix.basename(path)) ?? links.length);
  return sources
    .filter(({ text }) => !/^validationTarget:/m.test(text.slice(0, 1000)))
    .sort((a, b) => positionOf(a) - positionOf(b) || compareNaturally(a.path, b.path));
}

function explain(kind: Kind, { path }: Candidate, passedOver: Candidate[]): Diagnostic[] {
  const title = TITLES[kind];
  const hint = `To use another, set artifacts.${keyOf(kind)} in swarm.yaml.`;
  if (title && isArchived(path)) {
    return [
      {
        code: "archived-document",
        severity: "warning",
        message: `The only ${title} found is in an archive.`,
        file: path,
        hint,
      },
    ];
  }
  if (!title || passedOver.length === 0) return [];
  const others =
    passedOver
      .slice(0, 3)
      .map((other) => other.path)
      .join(", ") + (passedOver.length > 3 ? ` and ${passedOver.length - 3} more` : "");
  return [
    {
      code: "several-candidates",
      severity: "info",
      message: `Read as the ${title}, in preference to ${others}.`,
      file: path,
      hint,
    },
  ];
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

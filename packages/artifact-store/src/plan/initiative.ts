import { posix } from "node:path";
import { type Diagnostic, isInside, listSome } from "@bmad/core";
import type { DocumentKind, TicketSources } from "@bmad/documents";
import { foldersOf } from "./candidates.js";
import { type Choice, chooseFound, chooseNamed } from "./choose.js";
import { isArchived, isMarkdown, isVendored, type Kind, NAMES, stemOf } from "./names.js";
import type { Reader } from "./reader.js";
import type { KnownPaths, PlanOptions } from "./stored-plan.js";
import type { Survey } from "./survey.js";

/** BMAD 7 keeps each plan in a folder of its own. */
export interface Initiative {
  /** Absent if it is not settled which one is meant. A diagnostic then says how to choose. */
  folder?: string;
  files: string[];
  diagnostics: Diagnostic[];
}

const HOW_TO_CHOOSE =
  "Set artifacts.initiative in swarm.yaml, or active_initiative under [core] in _bmad/custom/config.user.toml.";

/** `undefined` if the plan is not a ticket tree. */
export async function findInitiative(
  reader: Reader,
  survey: Survey,
  options: PlanOptions,
  named: KnownPaths,
): Promise<Initiative | undefined> {
  const asked = options.initiative ?? (named.epics?.endsWith("tickets.toml") ? posix.dirname(named.epics) : undefined);
  if (asked === undefined && (named.epics ?? named.sprintStatus)) return undefined;
  const all = initiativesIn(survey.files);
  const name = asked ?? survey.installation?.initiative;
  const folder = name === undefined ? (all.length === 1 ? all[0] : undefined) : await locate(name, all, reader, survey);
  const older = survey.files.find((file) => isOlderPlan(file) && !all.some((each) => isInside(file, each)));
  const isTicketed = (each: string): boolean =>
    survey.files.some((file) => isInside(file, each) && file.endsWith("tickets.toml"));
  if (asked === undefined && (older ? !(folder ? [folder] : all).some(isTicketed) : !folder && all.length === 0)) {
    return undefined;
  }
  if (folder === undefined) return { files: [], diagnostics: [unsettled(name, asked !== undefined, all)] };

  const files = (await reader.walk(folder)).filter(
    (file) => !/^(?:inbox|archive-v\d+)\//.test(posix.relative(folder, file)),
  );
  const backlog = posix.join(posix.dirname(folder), "backlog");
  const loose =
    folder !== backlog &&
    survey.files.find((file) => posix.dirname(file) === backlog && /\/(?:story|spike|bug)-/.test(file));
  const passedOver = [...(older ? [older] : []), ...(loose ? [backlog] : []), ...all.filter((each) => each !== folder)];
  const message = `Read as the plan, in preference to ${listSome(passedOver, 3)}.`;
  const hint = older
    ? "To use the older plan, set artifacts.epics in swarm.yaml."
    : "To use another, set artifacts.initiative in swarm.yaml.";
  const note: Diagnostic = { code: "several-candidates", severity: "info", message, file: folder, hint };
  return { folder, files: files.sort(), diagnostics: passedOver.length > 0 ? [note] : [] };
}

function initiativesIn(files: string[]): string[] {
  const folders = files.flatMap((file) => {
    const [folder, name] = [posix.dirname(file), posix.basename(file)];
    if (name === "tickets.toml") return posix.basename(folder).startsWith("epic-") ? posix.dirname(folder) : folder;
    return /^[^/]+\/initiative-[^/]+$/.test(folder) && name === `${posix.basename(folder)}.md` ? folder : [];
  });
  // Only the folders above it can put it away: `initiative-legacy-import` is a live plan.
  return [...new Set(folders)].filter(
    (folder) => !isArchived(folder) && !isVendored(folder) && !/(?:^|\/)(?:backlog|inbox)$/.test(folder),
  );
}

function isOlderPlan(file: string): boolean {
  const stem = stemOf(file);
  return (
    (NAMES.epics.usual.test(stem) || NAMES.sprintStatus.usual.test(stem)) && !isArchived(file) && !isVendored(file)
  );
}

async function locate(
  name: string,
  all: string[],
  reader: Reader,
  { installation }: Survey,
): Promise<string | undefined> {
  const wanted = name.toLowerCase();
  const known = all.find((folder) => [wanted, `initiative-${wanted}`].includes(posix.basename(folder).toLowerCase()));
  const output = installation?.output ?? "_bmad-output";
  for (const path of [posix.join(output, name), known ?? name].map((each) => reader.normalize(each))) {
    if (isInside(path, ".") && (await reader.kindOf(path)) === "folder") return path;
  }
  return undefined;
}

function unsettled(name: string | undefined, inOurSettings: boolean, all: string[]): Diagnostic {
  const names = all.map((folder) => posix.basename(folder)).join(", ");
  if (name === undefined) {
    const message = `There are ${all.length} initiatives, and none is active: ${names}.`;
    return {
      code: "no-initiative",
      severity: "error",
      message,
      file: posix.dirname(all[0] ?? "."),
      hint: HOW_TO_CHOOSE,
    };
  }
  const message = `There is no initiative ${name}${names && `, only ${names}`}.`;
  return {
    code: "no-initiative",
    severity: "error",
    message,
    file: inOurSettings ? "swarm.yaml" : "_bmad",
    hint: HOW_TO_CHOOSE,
  };
}

/** The files of the tree itself. Any of them may hold a status, so one that cannot be read is an error. */
export async function readTicketFiles(
  reader: Reader,
  folder: string,
  files: string[],
): Promise<TicketSources["files"]> {
  const isInTree = (file: string): boolean =>
    /^(?:(?:epic-[^/]+\/)?(?:tickets\.toml|[^/]+\.md)|epic-[^/]+\/(spec-[^/]+)\/\1\.md)$/.test(
      posix.relative(folder, file),
    );
  return Promise.all(files.filter(isInTree).map((file) => reader.read(file)));
}

/** A document is `<kind>-<slug>/<kind>-<slug>.md`. Of several, the one with the initiative's own slug is read. */
export async function chooseInInitiative(
  kind: DocumentKind,
  { folder = "", files }: Initiative,
  reader: Reader,
): Promise<Choice | undefined> {
  const usual = documentPath(kind, folder);
  const candidates = files.filter(
    (file) => isMarkdown(file) && new RegExp(`^(${kind}-[^/]+)/\\1\\.md$`, "i").test(posix.relative(folder, file)),
  );
  const file = candidates.find((each) => each === usual) ?? candidates[0];
  if (file === undefined) return undefined;
  const { found } = await chooseNamed(kind, file, reader);
  const message = `Read in preference to ${listSome(
    candidates.filter((each) => each !== file),
    3,
  )}.`;
  const hint = `To use another, set artifacts.${kind} in swarm.yaml.`;
  return {
    found,
    diagnostics: candidates.length > 1 ? [{ code: "several-candidates", severity: "info", message, file, hint }] : [],
  };
}

/**
 * A project that moved to tickets may have left its documents where BMAD 6 put them. Those that the tree links to are
 * its own. The rest are too, unless there is another plan that they may belong to.
 */
export async function chooseBesideInitiative(
  reader: Reader,
  survey: Survey,
  { folder, files }: TicketSources,
  inside: ReadonlyMap<Kind, Choice>,
): Promise<[Kind, Choice][]> {
  const initiatives = [folder, ...initiativesIn(survey.files)];
  const outside = survey.files.filter((file) => !isArchived(file) && !initiatives.some((each) => isInside(file, each)));
  const texts = files.map(({ text }) => text).join("\n");
  const isLinked = (file: string): boolean => isMarkdown(file) && texts.includes(file.split("/").slice(-2).join("/"));
  const linked = outside.filter(isLinked);
  const isOnlyPlan = initiatives.every((each) => each === folder) && !outside.some(isOlderPlan);
  const chooseAmong = (kind: Kind, some: string[]): Promise<Choice> =>
    chooseFound(kind, { reader, survey, folders: foldersOf({ ...survey, files: some }) });
  const missing = (["brief", "prd", "ux", "architecture", "spec"] as const).filter((kind) => !inside.get(kind)?.found);
  const choices = missing.map(async (kind): Promise<[Kind, Choice][]> => {
    const named = await chooseAmong(
      kind,
      outside.filter((file) => linked.includes(file) || linked.includes(posix.join(posix.dirname(file), "index.md"))),
    );
    const choice = named.found || !isOnlyPlan ? named : await chooseAmong(kind, outside);
    return choice.found ? [[kind, choice]] : [];
  });
  return (await Promise.all(choices)).flat();
}

export function documentPath(kind: DocumentKind, folder: string): string {
  if (kind === "epics") return posix.join(folder, "tickets.toml");
  if (kind === "context") return posix.join(posix.dirname(folder), "project-context.md");
  const name = `${kind}-${posix.basename(folder).replace(/^initiative-/, "")}`;
  return posix.join(folder, name, `${name}.md`);
}

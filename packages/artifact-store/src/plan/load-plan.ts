import { posix } from "node:path";
import { type Diagnostic, isInside, type ReadableFileSystem } from "@bmad/core";
import {
  applyEvidence,
  documentKinds,
  type Plan,
  type PlanSources,
  parseQaGate,
  type QaGate,
  type SourceText,
  upgradeEvidence,
} from "@bmad/documents";
import { foldersOf } from "./candidates.js";
import {
  type Choice,
  chooseFound,
  chooseNamed,
  choosePeers,
  chooseTrackedEpics,
  explainChoice,
  type Search,
} from "./choose.js";
import { holdCommittedWork } from "./committed-work.js";
import { findForeignPlans, foreignPlanNotes, withoutForeignPlans } from "./foreign-plans.js";
import {
  chooseBesideInitiative,
  chooseInInitiative,
  findInitiative,
  type Initiative,
  readTicketFiles,
} from "./initiative.js";
import { flatLayout, initiativeLayout, projectLayout } from "./layout.js";
import { findLostStatuses } from "./lost-statuses.js";
import { isArchived, isMarkdown, type Kind, NAMES, stemOf } from "./names.js";
import { Reader } from "./reader.js";
import { parseOnce } from "./recent-plans.js";
import { readApprovals, readDependencies, readEvidence, readTrunk } from "./records.js";
import type { KnownPaths, PlanLayout, PlanOptions, StoredPlan } from "./stored-plan.js";
import { findArchivedStoryFiles, findStoryFiles } from "./story-files.js";
import { type Survey, surveyFolder, surveyProject } from "./survey.js";
import { findOpenSpecs, findUnreadStories } from "./unread-stories.js";

type Choices = Map<Kind, Choice>;
type StorySources = Pick<
  PlanSources,
  "tickets" | "sprint" | "otherSprints" | "workflowStatus" | "stories" | "archivedStories" | "storyList"
>;

/** Finds and reads the plan under `root`, only through `fs`. Bad content gives diagnostics, and never throws. */
export async function loadPlan(fs: ReadableFileSystem, root: string, options: PlanOptions = {}): Promise<StoredPlan> {
  const reader = new Reader(fs, root);
  const artifactsDir = reader.normalize(options.artifactsDir ?? "artifacts");
  const named: KnownPaths = Object.fromEntries(
    Object.entries(options.paths ?? {}).flatMap(([kind, path]) => (path ? [[kind, reader.normalize(path)]] : [])),
  );
  const found = await (options.flat ? surveyFolder(reader) : surveyProject(reader, artifactsDir));
  const foreign = (await findForeignPlans(reader, found)).filter(({ path }) => !Object.values(named).includes(path));
  const whole = withoutForeignPlans(found, foreign);
  const initiative = options.flat ? undefined : await findInitiative(reader, whole, options, named);
  const survey = initiative ? narrowed(whole, initiative) : whole;
  const search = { reader, survey, folders: foldersOf(survey) };
  const choices = await chooseAll(search, named, initiative);
  const { folder, files = [] } = initiative ?? {};
  const tracker = options.tracker ?? survey.installation?.tracker;
  const tickets =
    folder === undefined ? undefined : { folder, tracker, files: await readTicketFiles(reader, folder, files) };
  const stories: StorySources = tickets ? { tickets } : await readStorySources(search, choices, named);
  const beside = tickets
    ? await chooseBesideInitiative(reader, whole, tickets, choices)
    : await chooseTrackedEpics(choices, reader);
  const qaGates = await readQaGates(search);
  const parse = (chosen: Choices, sources = stories): Plan =>
    parseOnce({ ...documentSources(chosen), ...sources, qaGates, unreadable: [...reader.failures.keys()] });
  const plan = parse(new Map([...choices, ...beside]));

  const known = { ...pathsIn(plan), ...named };
  const usual = (): PlanLayout => (options.flat ? flatLayout(known) : projectLayout(known, survey, artifactsDir));
  const layout = tickets ? initiativeLayout(known, tickets.folder) : usual();
  const problems: Diagnostic[] = [];
  const reports = survey.files.filter((file) => isInside(file, layout.reviews) && isMarkdown(file));
  const [recorded, approvals, proposed, trunk, reviews] = await Promise.all([
    readEvidence(reader, layout.evidence, problems),
    readApprovals(reader, layout.approvals, problems),
    readDependencies(reader, layout.dependencies, problems),
    options.flat ? readTrunk(reader, problems) : undefined,
    Promise.all(reports.map((file) => reader.read(file, "warning"))),
  ]);
  // A record may be from before we read the documents beside an initiative or in BMAD's own folders, or from when
  // another feature was live.
  let evidence = upgradeEvidence(plan, recorded);
  if (Object.keys(recorded).length > 0) {
    const others = [...(beside.length > 0 ? [choices] : []), ...(await choosePeers(choices, reader.fork()))];
    const earlier = [...others.map((chosen) => parse(chosen)), ...outsideBmad(survey, choices, stories, parse)];
    for (const each of earlier) evidence = upgradeEvidence(plan, evidence, each);
  }
  const notes = [
    ...(await findLostStatuses(plan, evidence, options)),
    ...(tickets || named.epics ? [] : await findUnreadStories(plan, search)),
    ...(stories.storyList && !named.spec ? await findOpenSpecs(stories.storyList, search) : []),
    ...sprintNote(plan, choices),
    ...foreignPlanNotes(foreign, plan.stories.length + plan.requirements.length > 0),
  ];
  const parts = [initiative, ...new Map([...choices, ...beside]).values(), plan];
  const unread = [...readFailures(reader, plan), ...problems].sort((a, b) =>
    (a.file ?? "").localeCompare(b.file ?? ""),
  );
  return {
    plan: await holdCommittedWork(applyEvidence(plan, evidence), evidence, options.history, reader),
    layout,
    evidence,
    approvals,
    proposedDependencies: null,
    ...proposed,
    trunk,
    reviews: reviews.filter(({ path }) => !reader.failures.has(path)),
    qaGates,
    files: survey.files,
    bmadVersion: survey.installation?.version,
    ...(tickets && { pinned: { initiative: tickets.folder, tracker } }),
    diagnostics: [...unread, ...notes, ...parts.flatMap((part) => part?.diagnostics ?? [])],
  };
}

/** The plan as it is without the files in BMAD's own folders, if it has any there. */
function outsideBmad(
  { inBmad }: Survey,
  choices: Choices,
  sources: StorySources,
  parse: (chosen: Choices, sources: StorySources) => Plan,
): Plan[] {
  const isOutside = (file: { path: string } | undefined): boolean => !file || !inBmad?.has(file.path);
  const kept = new Map([...choices].filter(([, { found }]) => isOutside(found)));
  const stories = sources.stories?.filter(isOutside);
  if (kept.size === choices.size && stories?.length === sources.stories?.length) return [];
  return [parse(kept, { ...sources, stories, sprint: isOutside(sources.sprint) ? sources.sprint : undefined })];
}

async function readQaGates({ reader, survey }: Search): Promise<QaGate[]> {
  const files = survey.files.filter((file) => /(?:^|\/)qa\/gates\/[^/]+\.ya?ml$/i.test(file) && !isArchived(file));
  const sources = await Promise.all(files.map((file) => reader.read(file, "warning")));
  return sources.flatMap((source) => parseQaGate(source) ?? []);
}

/** A story file that is known to be one story's holds that story, and need not stop the others. */
function readFailures({ failures }: Reader, { stories }: Plan): Diagnostic[] {
  const placed = new Set(stories.map(({ storyFile }) => storyFile?.path));
  return [...failures].map(([path, failure]) => (placed.has(path) ? { ...failure, severity: "warning" } : failure));
}

function sprintNote({ sprint }: Plan, choices: Choices): Diagnostic[] {
  const { found, others } = choices.get("sprintStatus") ?? {};
  if (!sprint || !found || !others) return [];
  return explainChoice(
    "sprintStatus",
    sprint.path,
    [found, ...others].map(({ path }) => path).filter((path) => path !== sprint.path),
  );
}

/** Only the project's context is sure to be shared. Any other document outside the initiative may be another plan's. */
function narrowed(survey: Survey, { folder, files }: Initiative): Survey {
  const shared = survey.files.filter((file) => NAMES.context.usual.test(stemOf(file)) && !/\/initiative-/.test(file));
  return {
    ...survey,
    tiers: [folder ? [folder] : [], ...survey.tiers.slice(1)],
    files: [...new Set([...files, ...shared])],
  };
}

async function chooseAll(search: Search, named: KnownPaths, initiative: Initiative | undefined): Promise<Choices> {
  const choose = async (kind: Kind): Promise<[Kind, Choice]> => {
    const path = named[kind];
    if (initiative && (kind === "epics" || kind === "sprintStatus")) return [kind, { diagnostics: [] }];
    if (path) return [kind, await chooseNamed(kind, path, search.reader)];
    const own =
      initiative && kind !== "sprintStatus" ? await chooseInInitiative(kind, initiative, search.reader) : undefined;
    return [kind, own ?? (await chooseFound(kind, search))];
  };
  return new Map(await Promise.all([...documentKinds, "sprintStatus" as const].map(choose)));
}

function documentSources(choices: Choices): Pick<PlanSources, "documents" | "paths"> {
  const found = documentKinds.flatMap((kind) => {
    const document = choices.get(kind)?.found;
    return document ? [{ kind, ...document }] : [];
  });
  return {
    documents: Object.fromEntries(found.map(({ kind, sources }) => [kind, sources])),
    paths: Object.fromEntries(found.map(({ kind, path }) => [kind, path])),
  };
}

async function readStorySources(
  { reader, survey }: Search,
  choices: Choices,
  named: KnownPaths,
): Promise<StorySources> {
  const [sprint] = choices.get("sprintStatus")?.found?.sources ?? [];
  const spec = choices.get("epics")?.found ? undefined : choices.get("spec")?.found;
  const specFolder = spec && posix.dirname(spec.path);
  const list = specFolder && survey.files.find((file) => file === posix.join(specFolder, "stories.yaml"));

  const { implementation, stories: configured } = survey.installation ?? {};
  const paths = named.stories
    ? findStoryFiles(await reader.walk(named.stories), [named.stories])
    : findStoryFiles(survey.files, [list && posix.join(specFolder, "stories"), configured, implementation]);
  const documentFiles = new Set(
    [...choices].flatMap(([kind, { found }]) =>
      kind === "epics" ? [] : (found?.sources.map(({ path }) => path) ?? []),
    ),
  );
  // Without a sprint file, a story's own file is the only record that it is done.
  const read = (path: string): Promise<SourceText> => reader.read(path, sprint ? "warning" : "error");
  const stories = await Promise.all(paths.filter((path) => !documentFiles.has(path)).map(read));
  const find = (name: RegExp): string | undefined => survey.files.find((file) => name.test(file) && !isArchived(file));
  const progress = sprint
    ? undefined
    : (find(/(?:^|\/)bmm-workflow-status\.ya?ml$/) ?? find(/(?:^|\/)sprint-status\.md$/i));
  // An archive is not the plan's, so a file there must not stop a run by being unreadable.
  const aside = reader.fork();
  const archived = sprint ? [] : findArchivedStoryFiles(survey.files);
  return {
    sprint,
    archivedStories: await Promise.all(archived.map((path) => aside.read(path))),
    workflowStatus: progress ? await reader.read(progress, "warning") : undefined,
    otherSprints: choices.get("sprintStatus")?.others,
    stories,
    storyList: list ? await reader.read(list) : undefined,
  };
}

function pathsIn({ documents, sprint, stories }: Plan): KnownPaths {
  const folders = stories.flatMap(({ storyFile }) => (storyFile ? [posix.dirname(storyFile.path)] : []));
  const latest = folders.at(-1);
  // Decision records stand in for an architecture, but a new one is not written among them.
  const written = Object.values(documents).filter(({ path }) => !path.endsWith("/design/decisions"));
  return {
    ...Object.fromEntries(written.map(({ kind, path }) => [kind, path])),
    sprintStatus: sprint?.path,
    stories: latest?.replace(/(?<=(?:^|\/)stories)\/.*/, ""),
  };
}

import { posix } from "node:path";
import type { Diagnostic, ReadableFileSystem } from "@bmad/core";
import { documentKinds, type Plan, type PlanSources, parsePlan, parseQaGate, type SourceText } from "@bmad/documents";
import { foldersOf } from "./candidates.js";
import { type Choice, chooseFound, chooseNamed, type Search } from "./choose.js";
import { flatLayout, type KnownPaths, projectLayout } from "./layout.js";
import { isArchived, isInside, isMarkdown, type Kind } from "./names.js";
import { Reader } from "./reader.js";
import { readApprovals, readDependencies, readEvidence, readTrunk } from "./records.js";
import type { PlanOptions, StoredPlan } from "./stored-plan.js";
import { findStoryFiles } from "./story-files.js";
import { surveyFolder, surveyProject } from "./survey.js";

type Choices = Map<Kind, Choice>;

/** Finds and reads the plan under `root`, only through `fs`. Bad content gives diagnostics, and never throws. */
export async function loadPlan(fs: ReadableFileSystem, root: string, options: PlanOptions = {}): Promise<StoredPlan> {
  const reader = new Reader(fs, root);
  const artifactsDir = reader.normalize(options.artifactsDir ?? "artifacts");
  const named: KnownPaths = Object.fromEntries(
    Object.entries(options.paths ?? {}).flatMap(([kind, path]) => (path ? [[kind, reader.normalize(path)]] : [])),
  );
  const survey = await (options.flat ? surveyFolder(reader) : surveyProject(reader, artifactsDir));
  const search = { reader, survey, folders: foldersOf(survey) };
  const choices = await chooseAll(search, named);
  const sources = await readSources(search, choices, named);
  const plan = parsePlan(sources);

  const known = { ...pathsIn(plan), ...named };
  const layout = options.flat ? flatLayout(known) : projectLayout(known, survey, artifactsDir);
  const problems: Diagnostic[] = [];
  const reports = survey.files.filter((file) => isInside(file, layout.reviews) && isMarkdown(file));
  const verdicts = survey.files.filter((file) => /(?:^|\/)qa\/gates\/[^/]+\.ya?ml$/i.test(file) && !isArchived(file));
  const [evidence, approvals, proposedDependencies, trunk, reviews, gates] = await Promise.all([
    readEvidence(reader, layout.evidence, problems),
    readApprovals(reader, layout.approvals, problems),
    readDependencies(reader, layout.dependencies, problems),
    options.flat ? readTrunk(reader, problems) : undefined,
    Promise.all(reports.map((file) => reader.read(file, "warning"))),
    Promise.all(verdicts.map((file) => reader.read(file, "warning"))),
  ]);
  const unread = [...reader.failures.values(), ...problems].sort((a, b) => (a.file ?? "").localeCompare(b.file ?? ""));
  return {
    plan,
    layout,
    evidence,
    approvals,
    proposedDependencies,
    trunk,
    reviews: reviews.filter(({ path }) => !reader.failures.has(path)),
    qaGates: gates.flatMap((source) => parseQaGate(source) ?? []),
    files: survey.files,
    bmadVersion: survey.installation?.version,
    diagnostics: [...unread, ...[...choices.values()].flatMap(({ diagnostics }) => diagnostics), ...plan.diagnostics],
  };
}

async function chooseAll(search: Search, named: KnownPaths): Promise<Choices> {
  const choose = async (kind: Kind): Promise<[Kind, Choice]> => {
    const path = named[kind];
    return [kind, await (path ? chooseNamed(kind, path, search.reader) : chooseFound(kind, search))];
  };
  return new Map(await Promise.all([...documentKinds, "sprintStatus" as const].map(choose)));
}

async function readSources({ reader, survey }: Search, choices: Choices, named: KnownPaths): Promise<PlanSources> {
  const found = documentKinds.flatMap((kind) => {
    const document = choices.get(kind)?.found;
    return document ? [{ kind, ...document }] : [];
  });
  const [sprint] = choices.get("sprintStatus")?.found?.sources ?? [];
  const spec = choices.get("epics")?.found ? undefined : choices.get("spec")?.found;
  const specFolder = spec && posix.dirname(spec.path);
  const list = specFolder && survey.files.find((file) => file === posix.join(specFolder, "stories.yaml"));

  const { implementation, stories: configured } = survey.installation ?? {};
  const paths = named.stories
    ? findStoryFiles(await reader.walk(named.stories), [named.stories])
    : findStoryFiles(survey.files, [list && posix.join(specFolder, "stories"), configured, implementation]);
  const documentFiles = new Set(
    found.flatMap(({ kind, sources }) => (kind === "epics" ? [] : sources.map(({ path }) => path))),
  );
  // Without a sprint file, a story's own file is the only record that it is done.
  const read = (path: string): Promise<SourceText> => reader.read(path, sprint ? "warning" : "error");
  const stories = await Promise.all(paths.filter((path) => !documentFiles.has(path)).map(read));
  return {
    documents: Object.fromEntries(found.map(({ kind, sources }) => [kind, sources])),
    paths: Object.fromEntries(found.map(({ kind, path }) => [kind, path])),
    sprint,
    stories: stories.filter(({ path }) => !reader.failures.has(path)),
    storyList: list ? await reader.read(list) : undefined,
    unreadable: [...reader.failures.keys()],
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

import type { StoredPlan } from "@bmad/artifact-store";
import { isInside } from "@bmad/core";
import { type Plan, requirementFingerprints, type Story } from "@bmad/documents";
import { requirementsWithoutStory } from "@bmad/gates";
import { classifyFile } from "@bmad/proof";

export const SET_UP = ["swarm.yaml", "swarm.lock", "overrides/agents", ".claude", ".opencode"];

/** In any letter case, since some file systems ignore it. A "." among settings or arguments claims nothing. */
export function isWithin(path: string, folder: string): boolean {
  return folder !== "." && isInside(path.toLowerCase(), folder.toLowerCase());
}

/** The files that say what is to be built. */
export function planFiles({ plan, layout }: StoredPlan): string[] {
  return (["prd", "epics", "spec"] as const).flatMap((kind) => plan.documents[kind]?.files ?? [layout.documents[kind]]);
}

/** The files and folders that say what has been built, which only our code writes. */
export function recordFiles({ layout }: StoredPlan): string[] {
  return [layout.sprintStatus, layout.evidence, layout.approvals, layout.dependencies];
}

/** In a line of shell, a script is what stands where a command does, or after an interpreter. */
const SCRIPT_IN_SHELL =
  /(?<=(?:^|[;&|(])\s*(?:exec\s+)?)[\w.-]*\/[\w./-]+|(?<=\b(?:(?:ba|z|da)?sh|node|python3?|ruby|perl|source)\s+["']?)[\w./][\w./-]*/gm;

/** The files of the project that the words of agents' commands may name. */
export function programFiles(words: readonly string[]): string[] {
  const paths = words.flatMap((word) => [
    word,
    word.replace(/^--?[\w-]+=/, ""),
    ...(word.match(SCRIPT_IN_SHELL) ?? []),
  ]);
  return [...new Set(paths.filter((path) => !path.includes("\n")).map((path) => path.replace(/(?<=^|\/)\.\//g, "")))];
}

const RECORDS =
  /(^|\/)(sprint-status\.ya?ml|evidence\/([^/]+\/)?story-[^/]+\.json|approvals\/(prd|architecture|epics|spec|ux|brief)\.json)$/i;
const PLANS = /\/(_bmad-output\/|swarm\.(yaml|lock)$|(prd|epics)(\.md$|\/)|stories\/[^/]+\.md$|tickets\.toml$)/i;

/** A repository may hold several projects, each with a plan and records that are not this one's to write. */
function isOfOtherProject(path: string): boolean {
  const isFixture =
    classifyFile(path.replace(/[^/]*$/, "file.txt")) === "test-support" || /(^|\/)templates?\//.test(path);
  return !isFixture && (RECORDS.test(path) || (path.startsWith("../") && PLANS.test(path)));
}

export interface Protection {
  /** The plan, if it is in the repository. */
  stored?: StoredPlan | undefined;
  /** More files or folders to protect. */
  also?: readonly string[];
  /** The story whose own file may take notes. */
  story?: string | undefined;
}

/** Those of `paths`, which are relative to the project, that no agent's code change may touch. */
export function findProtected(paths: readonly string[], { stored, also = [], story }: Protection): string[] {
  const otherStories =
    stored?.plan.stories.flatMap(({ id, storyFile }) => (storyFile && id !== story ? storyFile.path : [])) ?? [];
  const guarded = [
    ...SET_UP,
    ...also.filter(Boolean),
    ...otherStories,
    ...(stored ? [...planFiles(stored), ...recordFiles(stored)] : []),
  ];
  // In a project below the top of its repository, an agent also loads the settings above it.
  const isAbove = (path: string): boolean => /^(\.\.\/)+\.claude\//.test(path);
  return paths.filter(
    (path) => guarded.some((place) => isWithin(path, place)) || isAbove(path) || isOfOtherProject(path),
  );
}

/** By name, such as `FR3` or `story 1.2`: what each requirement and story says. */
export function fingerprintsOf(plan: Plan): Record<string, string> {
  const stories = plan.stories.map(({ id, fingerprint }): [string, string] => [`story ${id}`, fingerprint]);
  return { ...requirementFingerprints(plan), ...Object.fromEntries(stories) };
}

/** The names whose value in `after` is not that in `before`. */
export function altered(before: Record<string, string>, after: Record<string, string>): string[] {
  return Object.keys(before).filter((name) => before[name] !== after[name]);
}

/** What a change did to the plan's meaning, as through a story's own file or a new document that outranks the old. */
export function planChanges(before: Plan, after: Plan): string[] {
  const [was, is] = [meaningOf(before), meaningOf(after)];
  // A story's file that cites a requirement which has no story would have it counted as built.
  const unbuilt = new Set(requirementsWithoutStory(after).map(({ id }) => id));
  const claimed = requirementsWithoutStory(before).filter(({ id }) => !unbuilt.has(id));
  return [
    ...new Set([...altered(was, is), ...altered(is, was), ...claimed.map(({ id }) => `which story builds ${id}`)]),
  ];
}

/** The stories that `after` says are built or dropped, although `before` has neither that status nor evidence. */
export function claimedStories(before: Pick<StoredPlan, "plan" | "evidence">, after: Plan): string[] {
  const known = new Map(before.plan.stories.map(({ id, status }) => [id, status]));
  const isClaimed = ({ id, status }: Story): boolean =>
    ["done", "review", "dropped"].includes(status) && status !== known.get(id) && !before.evidence[id];
  return after.stories.filter(isClaimed).map(({ id }) => id);
}

function meaningOf(plan: Plan): Record<string, string> {
  const statuses = plan.stories.map(({ id, status, storyFile, ticket, hold }): [string, string] => [
    `the status of ${id}`,
    [status, storyFile?.status ?? status, ticket?.planPath, hold?.kind].join(" "),
  ]);
  const details = plan.stories.map(({ id, codeFingerprint, ticket, dependencies }): [string, string] => [
    `the details of ${id}`,
    [codeFingerprint, ticket && dependencies].join(" "),
  ]);
  return {
    ...fingerprintsOf(plan),
    ...Object.fromEntries([...statuses, ...details]),
    "the sprint file": plan.sprint?.path ?? "",
  };
}

import { posix } from "node:path";
import type { DocumentKind } from "@bmad/documents";

export type Kind = DocumentKind | "sprintStatus";

/** What each artifact is called: its `usual` names, and `variant`s such as `prd-payments`. */
export const NAMES: Record<Kind, { usual: RegExp; variant?: RegExp }> = {
  brief: { usual: /^(?:(?:product|project|game)-)?brief$/, variant: /^(?:(?:product|project|game)-)?brief-|-brief$/ },
  research: { usual: /^research$/, variant: /(?:^|-)research(?:-|$)|^feasibility-analysis$|^competitor-analysis$/ },
  prd: { usual: /^(?:prd|product-requirements?(?:-document)?)$/, variant: /(?:^|-)prd(?:-|$)|^product-requirements-/ },
  ux: {
    usual: /^(?:ux|ux-design|ux(?:-design)?-spec(?:ification)?|front-?end-spec|ui-ux-spec(?:ification)?)$/,
    variant: /^ux-(?:design-)?(?:spec|.*\d{4}-\d\d-\d\d$)/,
  },
  architecture: {
    usual:
      /^(?:architecture(?:-spine)?|ar(?:quite|chite)[ckt]?t(?:ura?|uur)|(?:solution|full-?stack|brownfield|game)-architecture)$/,
    variant: /^architecture-|-architecture$/,
  },
  epics: { usual: /^(?:epics|[eé]pic[ao]s|epics?-(?:and-)?(?:user-)?stories)$/, variant: /^epics-|-epics$/ },
  spec: { usual: /^spec$/ },
  context: { usual: /^project-context$/ },
  sprintStatus: { usual: /^sprint-status$/, variant: /^sprint-status-|-sprint-status$/ },
};

const LOOK_ALIKE =
  /(?:^|-)(?:validation|validate|report|reviews?|readiness|checklist|templates?|tmpl|proposal|retro|retrospective|summary|addendum|changelog|notes|analysis|audit|feedback|diagrams?|prompts?|context|tech-spec|test-design|reconcile|handoff|status|backup|bak|old|copy|orig|example)(?:-|$)/;
const ABOUT_AN_EPIC =
  /(?:^|-)(?:retro|retrospective|tech-spec|tech-context|test-design|test-plan|completion|traceability)(?:-|$)|^epic-\d+-(?:context|summary|review|report|status|notes|progress|validation(?:-report)?)(?:-[\d-]+)?$/;

/** A file's or folder's name in lower case, with dashes between its words and no extension or sort number. */
export function stemOf(path: string): string {
  return posix
    .basename(path)
    .toLowerCase()
    .replace(/\.(?:md|markdown|ya?ml)$/, "")
    .replace(/[\s_.()-]+/g, "-")
    .replace(/^\d{1,2}-(?=[a-z])|^-|-$/g, "");
}

/** Whether a name is enough to tell an artifact, in a folder that holds anything. */
export function isArtifactName(name: string): boolean {
  return (
    /^gdd\.md$/i.test(name) ||
    (["prd", "architecture", "epics", "brief", "context", "sprintStatus"] as const).some((kind) =>
      NAMES[kind].usual.test(stemOf(name)),
    )
  );
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

export function isIndex(path: string): boolean {
  return /\/index\.md$/i.test(path);
}

/** What a sharded document is called: its folder. */
export function withoutIndex(path: string): string {
  return isIndex(path) ? posix.dirname(path) : path;
}

/** A report, template or copy that has a document's name within its own. */
export function isLookAlike(stem: string): boolean {
  return LOOK_ALIKE.test(stem.replace(/sprint-status|^(?:feasibility|competitor)-analysis$/, ""));
}

/** One epic's own file, such as `epic-2-search.md` or `2.0.epic.md`, and not a retrospective or a story of it. */
export function isEpicFile(path: string): boolean {
  const stem = stemOf(path);
  return (
    /^epic(?:$|-?\d|-(?:list|details)$)|^\d+-0-epic$/.test(stem) &&
    !/^epic-?\d+-story-?\d/.test(stem) &&
    !ABOUT_AN_EPIC.test(stem)
  );
}

/** Many stories in one file, such as `user-stories.md`. */
export function isStoryList(path: string): boolean {
  const stem = stemOf(path);
  return (
    isMarkdown(path) && /^stories$|^(?:user-stories|sprint-plan)(?:-|$)|-user-stories$/.test(stem) && !isLookAlike(stem)
  );
}

/** What tools and reviews leave beside a document's shards. */
export function isBesideShards(path: string): boolean {
  const stem = stemOf(path);
  return (
    !isEpicFile(path) &&
    /validation-report|readiness-report|^(?:review|reconcile)-|^addendum$|retrospective|-retro(?:-|$)/.test(stem)
  );
}

export function isArchived(path: string): boolean {
  // In `prd-old-town-2026-01-31`, the word is part of the project's name.
  const folders = path
    .split("/")
    .slice(0, -1)
    .filter((name) => !/^(?:prd|architecture|epics|ux|brief|spec)-.*\d{4}-\d\d-\d\d$/.test(name));
  return folders.some((name) =>
    /(?:^|[-_.])(?:archives?|archived|backups?|old|legacy|deprecated|superseded)(?:[-_]|$)/i.test(name),
  );
}

/** In a folder of things that only look like the project's own plan. */
export function isVendored(path: string): boolean {
  return /(?:^|\/)(?:templates?|examples?|samples?|fixtures|workflows|checklists|expansion-packs|web-bundles|test-artifacts|qa|retros|retrospectives)\//i.test(
    path,
  );
}

/** BMAD v4 gives this name to its description of existing code too. */
export function isSurvey(path: string): boolean {
  return stemOf(withoutIndex(path)) === "brownfield-architecture";
}

import type { Hold, Story } from "../model.js";
import { type SprintReading, sprintValues } from "../sprint/sprint.js";
import { groupBy } from "../text/collections.js";
import type { MergedStory } from "./merged-story.js";
import { hasNoStatus, isUnfinished, readStatus, saysHold, statusPlace } from "./status.js";
import { trackPrefixOfStory } from "./story-ids.js";
import { type HoldRule, type Records, untrackedRules } from "./untracked-holds.js";

interface Context extends Records {
  epics: ReadonlySet<string>;
  unreadable: string[];
}

/** Fewer ticks are more likely a checklist for starting the story than its tasks. */
const fewestTasks = 5;

/** Holds the stories that nothing of their own stops, but that the plan around them says may not be work to do. */
export function holdByContext(merged: MergedStory[], context: Context): MergedStory[] {
  const { epics, sprint, unreadable } = context;
  const stories = merged.map(({ story }) => story);
  const rules = [
    unreadableFile(unreadable),
    unlistedFile(stories, epics),
    byEpicStatus(sprint),
    laterRelease(merged),
    ...untrackedRules(merged, context),
    (story: Story) => finishedInFile(story, sprint),
    filedAsDone,
  ];
  return merged.map((each) => {
    const { story } = each;
    if (story.hold || !isUnfinished(story)) return each;
    const hold = rules.map((rule) => rule(story)).find(Boolean);
    return hold ? { ...each, story: { ...story, hold } } : each;
  });
}

function unreadableFile(paths: string[]): HoldRule {
  const reason = "Its file cannot be read, and may say that it is done or what it must do.";
  return ({ storyFile }) =>
    storyFile && paths.includes(storyFile.path)
      ? { kind: "unreadable", reason, file: storyFile.path, line: 1 }
      : undefined;
}

/** Or to a folder such as `completed/`, with the status left as it was. A sprint key that says "started" reopens it. */
function filedAsDone({ status, sprintKey, storyFile }: Story): Hold | undefined {
  const [, folder] = /(?:^|\/)(done|completed?|finished)\/[^/]+$/i.exec(storyFile?.path ?? "") ?? [];
  const isReopened = sprintKey !== undefined && (status === "in-progress" || status === "review");
  if (!storyFile || !folder || isReopened) return undefined;
  const reason = `Its file is in the folder "${folder}". Set its status to done, or move the file out if work is left.`;
  return { kind: "stale-status", reason, ...statusPlace(storyFile) };
}

/**
 * A story file that neither the epics nor the sprint file lists is most often left from an earlier plan. Without a
 * sprint file, its own status is all that can say so. An epic that lists no story leaves them all to their files.
 */
function unlistedFile(stories: Story[], epics: ReadonlySet<string>): HoldRule {
  const listing = new Set(stories.filter(({ inEpics }) => inEpics).map(({ epic }) => epic));
  const hasKeys = stories.some(({ sprintKey }) => sprintKey !== undefined);
  return ({ storyFile, inEpics, sprintKey, epic, file, line }) => {
    const isLoose = file === storyFile?.path && !inEpics && sprintKey === undefined;
    const isExpected =
      (epics.has(epic) && !listing.has(epic)) || (!hasKeys && (listing.size === 0 || storyFile?.status));
    const reason =
      "Its file is in no epic and no sprint file, so it may be left from an earlier plan. Add it to either.";
    return isLoose && !isExpected ? { kind: "unlisted", reason, file, line } : undefined;
  };
}

/** An epic's status goes stale, so it speaks only for the stories that nobody has started. */
function byEpicStatus(sprint: SprintReading | undefined): HoldRule {
  return (story) => {
    const epic = sprint?.epics.get(trackPrefixOfStory(story.sprintKey ?? "")) ?? sprint?.epics.get(story.epic);
    if (!sprint || !epic) return undefined;
    // A file that only its folder ties to the plan is seldom kept up to date, so its own status does not count.
    const isLoose = !story.inEpics && story.sprintKey === undefined;
    const status = readStatus(epic.value);
    const isLeftOut = status === "dropped" && story.sprintKey === undefined;
    if (story.status !== "backlog" && !isLoose && !isLeftOut) return undefined;
    const place = { file: sprint.path, line: epic.line };
    if (saysHold(epic.value) || status === "dropped") {
      const value = epic.value.slice(0, 60);
      return { kind: "status", reason: `Its epic's status is "${value}".`, value, ...place };
    }
    const reason =
      "Its epic is done and the sprint file lacks it, so it may have been built under another name. Give it a status.";
    return status === "done" && (isLoose || hasNoStatus(story)) ? { kind: "untracked", reason, ...place } : undefined;
  };
}

/** The plan's first release is the one to build. A later one waits until someone starts on it, epic by epic. */
function laterRelease(merged: MergedStory[]): HoldRule {
  const releases = new Map(merged.map(({ story, release }) => [story, release]));
  const numbers = merged.filter(({ story }) => story.inEpics).map(({ release }) => release?.number ?? 1);
  const first = Math.max(1, numbers.toSorted((a, b) => a - b)[0] ?? 1);
  const started = groupBy(
    merged.filter(({ story }) => story.status !== "backlog" && story.status !== "dropped"),
    ({ story }) => story.epic,
  );
  return (story) => {
    const { name, number = 0, file = "", line = 1 } = releases.get(story) ?? {};
    const isBegun = started.get(story.epic)?.some(({ release }) => (release?.number ?? 0) >= number);
    if (number <= first || isBegun) return undefined;
    return { kind: "deferred", reason: `It is for a later release, "${name}".`, file, line };
  };
}

/** A developer may finish or drop a story, and leave the status that counts at "not started". */
function finishedInFile({ status, sprintKey, storyFile }: Story, sprint: SprintReading | undefined): Hold | undefined {
  if (!storyFile || (status !== "backlog" && status !== "ready")) return undefined;
  const place = { kind: "stale-status", ...statusPlace(storyFile) } as const;
  const own = storyFile.status;
  if (own === "done" || own === "dropped" || (own === "review" && sprintKey !== undefined)) {
    const remedy = `If so, set ${sprintKey} to ${sprintValues[own]} in ${sprint?.path}. If not, correct the file's status.`;
    return { ...place, reason: `Its file says that it is ${own === "review" ? "built" : own}. ${remedy}` };
  }
  const ticked = storyFile.text.match(/[-*] \[x\]/gi) ?? [];
  if (sprintKey !== undefined || ticked.length < fewestTasks || /[-*] \[ \]/.test(storyFile.text)) return undefined;
  const reason = "Every task in its file is ticked. Set its status there to done, or to in-progress if work is left.";
  return { ...place, reason };
}

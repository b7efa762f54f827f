import type { Hold, QaGate, Story } from "../model.js";
import { repeatsTitle } from "../sprint/key-fit.js";
import type { SprintReading } from "../sprint/sprint.js";
import { distinct, groupBy } from "../text/collections.js";
import type { MergedStory } from "./merged-story.js";
import { hasNoStatus, isUnfinished, readStatus, statusPlace, untracked } from "./status.js";
import type { StoryFileReading } from "./story-file.js";

export type HoldRule = (story: Story) => Hold | undefined;

/** Where a team records its work, besides the stories themselves. */
export interface Records {
  sprint: SprintReading | undefined;
  qaGates: QaGate[];
  archived: StoryFileReading[];
}

/** An epic or two, such as one of fixes, may be built out of turn. */
const fewestLaterEpics = 3;

/** The signs that a story which has no status was built all the same. */
export function untrackedRules(merged: MergedStory[], { sprint, qaGates, archived }: Records): HoldRule[] {
  const stories = merged.map(({ story }) => story);
  return [
    judgedByQa(qaGates),
    builtInArchive(archived),
    passedOver(stories),
    beforeTheSprint(stories),
    missedByTheSprint(stories, sprint),
    splitIntoParts(stories),
    renumbered(stories),
    builtUnderAnotherId(merged),
  ];
}

/** A team may keep its story files out of git, and QA's verdicts in it. */
function judgedByQa(gates: QaGate[]): HoldRule {
  const byStory = new Map(gates.map((gate) => [gate.story, gate]));
  return (story) => {
    const gate = hasNoStatus(story) ? byStory.get(story.id) : undefined;
    return gate && untracked("It has no status, while QA has reviewed it", gate);
  };
}

/** A team may move each built story's file to an archive. One from an earlier plan has the number, but not the title. */
function builtInArchive(archived: StoryFileReading[]): HoldRule {
  const built = archived.filter(({ file }) => file.status === "done" || file.status === "review");
  const byId = groupBy(built, ({ id }) => id);
  return (story) => {
    if (!hasNoStatus(story)) return undefined;
    const old = byId.get(story.id)?.find(({ title }) => repeatsTitle(title, story.title));
    return old && untracked("It has no status, while an archived file says that it was built", statusPlace(old.file));
  };
}

/**
 * With no sprint file, a story gets its file when its turn comes. One that got none was skipped, or built in another.
 * Epics may be taken out of turn, but not before the plan's first stories, on which the rest is built. Nor is an epic
 * left half done for as long as it takes to finish a later one.
 */
function passedOver(stories: Story[]): HoldRule {
  if (stories.some(({ sprintKey }) => sprintKey !== undefined)) return () => undefined;
  const isDone = ({ inEpics, storyFile }: Story): boolean => inEpics && storyFile?.status === "done";
  const [firstFile, firstDone] = [stories.findIndex(({ storyFile }) => storyFile), stories.find(isDone)];
  const lastDone = new Map<string, Story>();
  const successors = new Map<Story, Story | undefined>();
  const begun = new Set(stories.filter(isDone).map(({ epic }) => epic));
  const open = new Set(stories.filter(({ storyFile }) => storyFile?.status !== "done").map(({ epic }) => epic));
  let inFinishedEpic: Story | undefined;
  for (const [position, story] of [...stories.entries()].reverse()) {
    const inLaterEpic = begun.has(story.epic) ? inFinishedEpic : undefined;
    successors.set(story, lastDone.get(story.epic) ?? (position < firstFile ? firstDone : inLaterEpic));
    if (!open.has(story.epic)) inFinishedEpic = story;
    if (isDone(story)) lastDone.set(story.epic, story);
  }
  return (story) => {
    const later = successors.get(story);
    if (!later || story.storyFile) return undefined;
    return untracked(`It has no file, while the later story ${later.id} is done`, story);
  };
}

/** A sprint file that has most of the plan may have been started after the first epics were built. */
function beforeTheSprint(stories: Story[]): HoldRule {
  const keyed = stories.filter(({ sprintKey, inEpics }) => sprintKey !== undefined && inEpics);
  const [first] = keyed;
  // One story may be built out of turn, but hardly a whole epic.
  const isFinished = stories.every((story) => story.epic !== first?.epic || !isUnfinished(story));
  if (first?.status !== "done" || !isFinished || keyed.length * 2 <= stories.length) return () => undefined;
  const earlier = new Set(stories.slice(0, stories.indexOf(first)));
  return (story) =>
    earlier.has(story) && hasNoStatus(story) && story.epic !== first.epic
      ? untracked(`The sprint file lacks its epic, while the later story ${first.id} is done`, story)
      : undefined;
}

/** Or an epic never got into it, and the team has long gone past. A run closes no epic, so its work cannot cause this. */
function missedByTheSprint(stories: Story[], sprint: SprintReading | undefined): HoldRule {
  const epics = distinct(stories.map(({ epic }) => epic));
  const closed = epics.filter((epic) => readStatus(sprint?.epics.get(epic)?.value ?? "") === "done");
  const later = closed.at(-fewestLaterEpics);
  // An epic with a higher number, or one such as 1.5, was put in afterwards.
  const isOlder = (epic: string): boolean => /^\d+$/.test(epic) && Number(epic) < Number(later);
  const passed = new Set(later === undefined ? [] : epics.slice(0, epics.indexOf(later)).filter(isOlder));
  return (story) =>
    passed.has(story.epic) && !sprint?.epics.has(story.epic) && hasNoStatus(story)
      ? untracked(`The sprint file lacks its epic, while epic ${later} and other later ones are done`, story)
      : undefined;
}

/** The parts of a story that was split take its place in the sprint file, and the epics often keep the whole. */
function splitIntoParts(stories: Story[]): HoldRule {
  const tracked = new Set(stories.filter((story) => !hasNoStatus(story)).map(({ id }) => id));
  const keyed = new Set(stories.filter(({ sprintKey }) => sprintKey).map(({ id }) => id));
  return (story) => {
    const parts = [`${story.id}a`, `${story.id}b`];
    const isSplit =
      parts.every((id) => tracked.has(id)) && (hasNoStatus(story) || (!story.sprintKey && keyed.has(`${story.id}a`)));
    return isSplit ? untracked(`Only its parts, such as ${parts.join(" and ")}, have a status`, story) : undefined;
  };
}

/** The epics may number a story in one way, and its file in another. */
function renumbered(stories: Story[]): HoldRule {
  const nameOf = ({ title }: Story): string => title.toLowerCase();
  const files = groupBy(
    stories.filter(({ inEpics, storyFile }) => storyFile && !inEpics),
    nameOf,
  );
  return (story) => {
    const [twin] = story.storyFile || story.sprintKey ? [] : (files.get(nameOf(story)) ?? []);
    return twin && untracked(`It has no file, while story ${twin.id} has the same title`, story);
  };
}

/**
 * A done story may be one of its epic's under another number. That is likely if its file has that story's title and
 * not its own, or if most finished work has ids that the epics lack.
 */
function builtUnderAnotherId(merged: MergedStory[]): HoldRule {
  const done = merged.filter(({ story }) => story.status === "done");
  const isAdrift = done.filter(({ story }) => !story.inEpics).length > Math.max(done.length / 2, 2);
  const strays = groupBy(
    merged.filter(({ story, fileTitle = story.title }) =>
      story.inEpics ? story.status === "done" && !repeatsTitle(fileTitle, story.title) : isAdrift,
    ),
    ({ story }) => story.epic,
  );
  return (story) => {
    const others = !story.inEpics || story.storyFile || story.sprintKey ? [] : (strays.get(story.epic) ?? []);
    const twin = others.find(
      ({ story: other, fileTitle = "" }) => !other.inEpics || repeatsTitle(fileTitle, story.title),
    );
    return twin && untracked(`It has no file, while story ${twin.story.id} of its epic seems renumbered`, story);
  };
}

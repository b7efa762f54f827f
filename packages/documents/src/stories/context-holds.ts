import type { Hold, QaGate, Story } from "../model.js";
import { repeatsTitle } from "../sprint/key-fit.js";
import { type SprintReading, sprintValues } from "../sprint/sprint.js";
import { groupBy } from "../text/collections.js";
import type { MergedStory } from "./merged-story.js";
import { hasNoStatus, isUnfinished, readStatus, saysHold, statusPlace, untracked } from "./status.js";
import type { StoryFileReading } from "./story-file.js";

interface Context {
  epics: ReadonlySet<string>;
  sprint: SprintReading | undefined;
  qaGates: QaGate[];
  unreadable: string[];
  archived: StoryFileReading[];
}

type HoldRule = (story: Story) => Hold | undefined;

/** Fewer ticks are more likely a checklist for starting the story than its tasks. */
const fewestTasks = 5;

/** Holds the stories that nothing of their own stops, but that the plan around them says may not be work to do. */
export function holdByContext(merged: MergedStory[], context: Context): MergedStory[] {
  const { epics, sprint, qaGates, unreadable, archived } = context;
  const stories = merged.map(({ story }) => story);
  const rules = [
    unreadableFile(unreadable),
    unlistedFile(stories, epics),
    byEpicStatus(sprint),
    laterRelease(merged),
    judgedByQa(qaGates),
    builtInArchive(archived),
    passedOver(stories),
    beforeTheSprint(stories),
    splitIntoParts(stories),
    renumbered(stories),
    builtUnderAnotherId(merged),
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
    const epic = sprint?.epics.get(story.epic);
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

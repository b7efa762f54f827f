import { holdOfMark, isArchive, releaseIn, stops } from "../epics/marks.js";
import type { Hold, Place, Story, StoryStatus } from "../model.js";
import { isWithinTitle, type MismatchTest, mismatchTest, titlesAgree } from "../sprint/key-fit.js";
import { codeFingerprint, titleWithCode } from "../text/code.js";
import { best, distinct, groupBy } from "../text/collections.js";
import { canonical, fingerprint } from "../text/fingerprint.js";
import { compareNaturally, sharedWords } from "../text/plain.js";
import { notesTitle } from "../text/vocabulary.js";
import { countedCriteria } from "./criteria.js";
import { displacedNote, findDisplaced } from "./displaced.js";
import { fileFindings, mismatchNote, sprintFindings } from "./findings.js";
import { dropLeftovers } from "./leftovers.js";
import type { Chosen, Entry, MergedStory, StorySources, WrittenStory } from "./merged-story.js";
import { inSprintOrder } from "./sprint-order.js";
import { hasNoStatus, isUnfinished, saysHold, statusHold, statusPlace } from "./status.js";
import type { StoryFileReading } from "./story-file.js";
import { epicOf, slugOf } from "./story-ids.js";

/** One story for each id, from all the places that speak of it. */
export function mergeStories({ written, files, sprint, doneElsewhere }: StorySources): MergedStory[] {
  const idOf = ({ id }: { id: string }): string => id;
  const definitions = groupBy(written, idOf);
  const idsByKey = new Map(sprint?.entries.map(({ key, id }) => [key, id]));
  const idOfFile = ({ id, name }: StoryFileReading): string => idsByKey.get(name) ?? id;
  const readings = groupBy(files, idOfFile);
  const isMismatch = mismatchTest(sprint?.entries ?? [], written);
  const entries = groupBy(sprint?.entries ?? [], idOf);
  const inFull = new Set(written.filter(({ detailed }) => detailed).map(idOf));
  const planned = distinct(written.filter(({ id, detailed }) => detailed || !inFull.has(id)).map(idOf));
  const others = distinct([...entries.keys(), ...files.filter(({ standsAlone }) => standsAlone).map(idOfFile)]);
  const unplanned = others.filter((id) => !definitions.has(id));
  const displaced = findDisplaced(definitions, readings, entries);
  const moved = new Set(sprint?.entries.flatMap(({ id, movedFrom }) => (movedFrom ? [id, movedFrom] : [])));
  const formerIds = new Map(sprint?.entries.map(({ key, movedFrom }) => [key, movedFrom]));
  const joinedByNumber = (id: string): StorySources => ({
    written: definitions.get(id) ?? [],
    files: files.filter((file) => (formerIds.get(file.name) ?? file.id) === id),
    sprint: sprint && { ...sprint, entries: sprint.entries.filter((entry) => (entry.movedFrom ?? entry.id) === id) },
  });
  const merged = interleave(planned, unplanned).map((id): MergedStory => {
    const under = definitions.get(id) ?? [];
    const found = merge(
      id,
      {
        written: displaced.has(id) ? [] : under,
        files: readings.get(id) ?? [],
        sprint: sprint && { ...sprint, entries: entries.get(id) ?? [] },
        doneElsewhere,
      },
      isMismatch,
      moved.has(id) ? joinedByNumber(id) : undefined,
    );
    if (!displaced.has(id)) return found;
    const diagnostics = [...found.diagnostics, ...under.slice(0, 1).map((other) => displacedNote(other, found.story))];
    return { ...found, story: { ...found.story, inEpics: true }, displaces: true, diagnostics };
  });
  return dropLeftovers(inSprintOrder(merged, sprint));
}

/** Keeps the written order, and puts each other story where its number belongs. */
function interleave(written: string[], others: string[]): string[] {
  const waiting = others.sort((a, b) => compareNaturally(b, a));
  const order: string[] = [];
  for (const id of written) {
    while (waiting.length > 0 && compareNaturally(waiting.at(-1) ?? "", id) < 0) order.push(waiting.pop() ?? "");
    order.push(id);
  }
  return [...order, ...waiting.reverse()];
}

/** Old plans leave definitions, keys and files behind under the same id. Those that agree on the title belong together. */
function choose({ written, files, sprint }: StorySources): Chosen {
  const entries = sprint?.entries ?? [];
  const own = best(written, ({ title, criteria, detailed }) => [
    criteria.length > 0,
    detailed,
    sharedWords(title, entries[0]?.key ?? ""),
  ]);
  // Of one key written twice, YAML readers take the last.
  const latest = new Map(entries.map((entry) => [entry.key, entry])).values();
  const entry = best(latest, ({ key, status }) => [
    status !== "dropped",
    sharedWords(own?.title ?? "", key),
    status !== "done",
  ]);
  const reading = best(files, ({ name, title, criteria, file }) => [
    name === entry?.key,
    criteria.length > 0,
    sharedWords(`${name} ${title}`, `${own?.title ?? ""} ${entry?.key ?? ""}`),
    file.status !== undefined,
  ]);
  return { own, entry, reading };
}

/** A title in frontmatter often repeats the heading whole: "Story 1.2: Lend". */
function withoutLabel(title: string, id: string): string {
  const label = `story ${id}: `.toLowerCase();
  return title.toLowerCase().startsWith(label) ? title.slice(label.length) : title;
}

/** The keys with this story's number that name another story. A key's file may show that it is this one after all. */
function foreignKeys({ written, files, sprint }: StorySources, isMismatch: MismatchTest): Entry[] {
  const isForeignTo = (entry: Entry, story: WrittenStory): boolean =>
    isMismatch(entry, story) &&
    !titlesAgree(entry.title ?? "", story.title) &&
    !files.some(({ name, title }) => name === entry.key && titlesAgree(title, story.title));
  const keys = written.length > 0 ? (sprint?.entries ?? []) : [];
  return keys.filter((entry) => written.every((story) => isForeignTo(entry, story)));
}

function without({ files, sprint, ...rest }: StorySources, keys: Entry[]): StorySources {
  return {
    ...rest,
    files: files.filter(({ name }) => !keys.some(({ key }) => key === name)),
    sprint: sprint && { ...sprint, entries: sprint.entries.filter((entry) => !keys.includes(entry)) },
  };
}

function merge(id: string, all: StorySources, isMismatch: MismatchTest, byNumber?: StorySources): MergedStory {
  const foreign = foreignKeys(all, isMismatch);
  const sources = without(all, foreign);
  const chosen = choose(sources);
  const { own, entry, reading } = chosen;
  const title = own?.title || reading?.title || entry?.title || titleFromKey(entry?.key ?? id, id);
  const [parts, holder] = reading?.criteria.length ? [reading.parts, reading.file.path] : [own?.parts, own?.file];
  const head = own?.title ? own.head : reading?.head;
  const current = fingerprintOf(id, chosen);
  // Earlier releases joined keys by number alone, and did not read every form of story.
  const former =
    byNumber || foreign.length > 0 || own?.isNewlyRead
      ? fingerprintOf(id, { ...choose(byNumber ?? all), ...(own?.isNewlyRead && { own: undefined }) })
      : current;
  const story: Story = {
    id,
    epic: own?.epic ?? epicOf(id),
    title: withoutLabel(titleWithCode(title, head), id),
    file: own?.file ?? reading?.file.path ?? sources.sprint?.path ?? "",
    line: own?.line ?? reading?.line ?? entry?.line ?? 1,
    text: own?.text ?? "",
    ...(parts && holder ? countedCriteria(parts, holder) : { criteria: own?.criteria ?? [] }),
    requirements: distinct([...(own?.requirements ?? []), ...(reading?.requirements ?? [])]),
    dependencies: null,
    status: statusOf(id, sources, chosen),
    sprintKey: entry?.key,
    inEpics: own?.inEpics ?? false,
    storyFile: reading?.file,
    alsoDefinedAt: rivals(sources, chosen),
    fingerprint: current,
    ...(former !== current && { formerFingerprint: former }),
    ...codeFingerprint([head ?? [], parts ?? []].flat(2)),
  };
  const file = sources.sprint?.path ?? "";
  const isOverruled = own?.hold?.kind === "untracked" ? !hasNoStatus(story) : story.status !== "backlog";
  const tags = (entry && ["backlog", "ready"].includes(entry.status) && sources.sprint?.tags.get(entry.line)) || [];
  const stop = tags.find(stops);
  const marked = (isOverruled ? undefined : own?.hold) ?? (stop && holdOfMark({ ...stop, file }, "It"));
  const hold =
    isUnfinished(story) &&
    (holdOf(sources, chosen) ??
      (entry ? undefined : (keyHold(foreign, file) ?? sharedKeyHold(story, byNumber) ?? doneInCopy(sources, chosen))) ??
      doneInEpics(sources, chosen) ??
      marked);
  const declarations = [own?.declaration, reading?.declaration].filter((said) => said !== undefined);
  return {
    story: hold ? { ...story, hold } : story,
    declarations,
    fileTitle: reading?.title,
    release: own?.release ?? (story.status === "backlog" ? releaseIn(tags, file) : undefined),
    diagnostics: [
      ...fileFindings(id, sources, chosen),
      ...sprintFindings(id, sources, chosen),
      ...foreign.map((key) => mismatchNote(story, key, file)),
    ],
  };
}

/** Stored evidence holds this, so it takes the title as it is written, and not as it is shown. */
function fingerprintOf(id: string, { own, entry, reading }: Chosen): string {
  const slug = (entry?.key ?? id).replace(/^\D{0,12}\d+\D{1,7}\d+[a-z]?[-_.]/, "").replace(/[-_]/g, " ");
  // A story file that only copies the epics document's criteria adds nothing.
  const versions = distinct([own, reading].map((each) => canonical(each?.criteria.join(" ") ?? ""))).filter(Boolean);
  return fingerprint(own?.title || reading?.title || entry?.title || capitalize(slug), ...versions);
}

function statusOf(id: string, { sprint, doneElsewhere }: StorySources, { own, entry, reading }: Chosen): StoryStatus {
  if (entry) return entry.status;
  if (sprint?.commentedOut.has(id)) return "dropped";
  if (doneElsewhere?.has(id)) return "done";
  return reading?.file.status ?? (reading?.value === undefined ? own?.status : undefined) ?? "backlog";
}

/** The sprint file decides, but a story whose own file says "blocked" is not built over it. */
function holdOf({ sprint }: StorySources, { entry, reading }: Chosen): Hold | undefined {
  if (sprint && entry?.value.trim() === "") {
    return { kind: "status", reason: "Its status in the sprint file is blank.", file: sprint.path, line: entry.line };
  }
  const inSprint = sprint && entry && statusHold(entry.value, { file: sprint.path, line: entry.line });
  if (inSprint || reading?.value === undefined || (entry && !saysHold(reading.value))) return inSprint;
  return statusHold(reading.value, statusPlace(reading.file));
}

/** A team may mark its progress in the epics, and leave the sprint file as it was generated. */
function doneInEpics({ sprint }: StorySources, { own, entry, reading }: Chosen): Hold | undefined {
  if (own?.status !== "done" || entry?.status !== "backlog" || reading) return undefined;
  const reason = `The epics say that it is done. If so, set ${entry.key} to done in ${sprint?.path}. If not, remove the mark.`;
  return { kind: "stale-status", reason, file: own.file, line: own.line };
}

/** A story file may be copied under a new name, and only the copy kept up to date. */
function doneInCopy({ files }: StorySources, { reading }: Chosen): Hold | undefined {
  const copy = files.find(
    ({ file, title, criteria }) =>
      file.status === "done" && criteria.length > 0 && titlesAgree(title, reading?.title ?? ""),
  )?.file;
  const reason = `This copy says that it is done. If so, set it to done in ${reading?.file.path}. If not, remove the copy.`;
  return copy && { kind: "stale-status", reason, ...statusPlace(copy) };
}

function keyHold([entry]: Entry[], file: string): Hold | undefined {
  if (!entry) return undefined;
  const reason = `The sprint key with its number, ${entry.key}, names another story, so its status is not known.`;
  return { kind: "sprint-key", reason, file, line: entry.line };
}

/** A key goes to the story whose title it spells out. The one with its number may be that story again, in a longer title. */
function sharedKeyHold({ id, title }: Story, byNumber: StorySources | undefined): Hold | undefined {
  const { path: file = "", entries = [] } = byNumber?.sprint ?? {};
  const entry = entries.find((each) => each.status !== "backlog" && isWithinTitle({ ...each, id }, title));
  if (!entry) return undefined;
  const reason = `The sprint key with its number, ${entry.key}, fits story ${entry.id} too, so its status is not known.`;
  return { kind: "sprint-key", reason, file, line: entry.line };
}

function rivals({ written, sprint }: StorySources, { own, entry }: Chosen): Place[] {
  const keys = sprint?.entries.filter(({ key, status }) => key !== entry?.key && status !== "dropped") ?? [];
  return [
    ...written.filter((other) => own && isRival(own, other)).map(({ file, line }) => ({ file, line })),
    ...keys.map(({ line }) => ({ file: sprint?.path ?? "", line })),
  ];
}

/** A summary of a story, a review of it or an exact copy, is the same story. One in an archive is no longer meant. */
function isRival(own: WrittenStory, other: WrittenStory): boolean {
  if (other === own || !other.detailed || notesTitle.test(other.title)) return false;
  if (isArchive(other.file) && !isArchive(own.file)) return false;
  const sameTitle = canonical(other.title.toLowerCase()) === canonical(own.title.toLowerCase());
  if (other.criteria.length === 0) return !sameTitle && sharedWords(other.title, own.title) === 0;
  return !sameTitle || canonical(other.criteria.join(" ")) !== canonical(own.criteria.join(" "));
}

function titleFromKey(key: string, id: string): string {
  return capitalize(slugOf(key, id) || key.replace(/[-_]/g, " "));
}

function capitalize(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

import type { Diagnostic } from "@bmad/core";
import type { Declaration } from "../dependencies/declarations.js";
import type { Hold, Place, Story } from "../model.js";
import { type SprintReading, unknownStatus } from "../sprint/sprint.js";
import { codeFingerprint, titleWithCode } from "../text/code.js";
import { best, distinct, groupBy } from "../text/collections.js";
import { canonical, fingerprint } from "../text/fingerprint.js";
import type { Line } from "../text/line.js";
import { compareNaturally, sharedWords } from "../text/plain.js";
import { notesTitle } from "../text/vocabulary.js";
import { shownCriteria } from "./criteria.js";
import { displacedNote, findDisplaced } from "./displaced.js";
import { dropLeftovers } from "./leftovers.js";
import type { MergedStory } from "./merged-story.js";
import { isUnfinished, saysHold, statusHold } from "./status.js";
import type { StoryFileReading } from "./story-file.js";
import { epicOf } from "./story-ids.js";

/** A story as the epics document or a spec's list has it. */
export interface WrittenStory extends Place, Pick<Story, "id" | "epic" | "title" | "text" | "criteria" | "inEpics"> {
  head?: Line;
  /** The lines of its criteria, if it is Markdown. */
  groups?: Line[][];
  requirements: string[];
  declaration: Declaration;
  /** It has more than a title. */
  detailed: boolean;
}

export interface StorySources {
  written: WrittenStory[];
  files: StoryFileReading[];
  sprint?: SprintReading;
}

/** One story for each id, from all the places that speak of it. */
export function mergeStories({ written, files, sprint }: StorySources): MergedStory[] {
  const idOf = ({ id }: { id: string }): string => id;
  const definitions = groupBy(written, idOf);
  const readings = groupBy(files, idOf);
  const entries = groupBy(sprint?.entries ?? [], idOf);
  const inFull = new Set(written.filter(({ detailed }) => detailed).map(idOf));
  const planned = distinct(written.filter(({ id, detailed }) => detailed || !inFull.has(id)).map(idOf));
  const others = distinct([...entries.keys(), ...files.filter(({ standsAlone }) => standsAlone).map(idOf)]);
  const unplanned = others.filter((id) => !definitions.has(id));
  const displaced = findDisplaced(definitions, readings, entries);
  const merged = interleave(planned, unplanned).map((id): MergedStory => {
    const under = definitions.get(id) ?? [];
    const found = merge(id, {
      written: displaced.has(id) ? [] : under,
      files: readings.get(id) ?? [],
      sprint: sprint && { ...sprint, entries: entries.get(id) ?? [] },
    });
    if (!displaced.has(id)) return found;
    const diagnostics = [...found.diagnostics, ...under.slice(0, 1).map((other) => displacedNote(other, found.story))];
    return { ...found, story: { ...found.story, inEpics: true }, displaces: true, diagnostics };
  });
  return dropLeftovers(merged);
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

interface Chosen {
  own?: WrittenStory;
  entry?: SprintReading["entries"][number];
  reading?: StoryFileReading;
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

function merge(id: string, sources: StorySources): MergedStory {
  const chosen = choose(sources);
  const { own, entry, reading } = chosen;
  const title = own?.title || reading?.title || entry?.title || titleFromKey(entry?.key ?? id);
  const [planned, refined] = [own?.criteria ?? [], reading?.criteria ?? []];
  // A story file that only copies the epics document's criteria adds nothing.
  const versions = distinct([planned, refined].map((criteria) => canonical(criteria.join(" ")))).filter(Boolean);
  const [groups, holder] = refined.length > 0 ? [reading?.groups, reading?.file.path] : [own?.groups, own?.file];
  const head = own?.title ? own.head : reading?.head;
  const story: Story = {
    id,
    epic: own?.epic ?? epicOf(id),
    // The fingerprint keeps the label, so that stored evidence stays fresh.
    title: withoutLabel(titleWithCode(title, head), id),
    file: own?.file ?? reading?.file.path ?? sources.sprint?.path ?? "",
    line: own?.line ?? reading?.line ?? entry?.line ?? 1,
    text: own?.text ?? "",
    ...(groups && holder ? shownCriteria(groups, holder) : { criteria: planned }),
    requirements: distinct([...(own?.requirements ?? []), ...(reading?.requirements ?? [])]),
    dependencies: null,
    status: entry?.status ?? (sources.sprint?.commentedOut.has(id) ? "dropped" : (reading?.file.status ?? "backlog")),
    sprintKey: entry?.key,
    inEpics: own?.inEpics ?? false,
    storyFile: reading?.file,
    alsoDefinedAt: rivals(sources, chosen),
    fingerprint: fingerprint(title, ...versions),
    ...codeFingerprint([head ?? [], groups ?? []].flat(2)),
  };
  const hold = isUnfinished(story) && holdOf(sources, chosen);
  const declarations = [own?.declaration, reading?.declaration].filter((said) => said !== undefined);
  return {
    story: hold ? { ...story, hold } : story,
    declarations,
    diagnostics: [...fileFindings(id, sources, chosen), ...sprintFindings(id, sources, chosen)],
  };
}

/** The sprint file decides, but a story whose own file says "blocked" is not built over it. */
function holdOf({ sprint }: StorySources, { entry, reading }: Chosen): Hold | undefined {
  const inSprint = sprint && entry && statusHold(entry.value, { file: sprint.path, line: entry.line });
  if (inSprint || reading?.value === undefined || (entry && !saysHold(reading.value))) return inSprint;
  return statusHold(reading.value, { file: reading.file.path, line: reading.file.statusLine ?? 1 });
}

function rivals({ written, sprint }: StorySources, { own, entry }: Chosen): Place[] {
  const keys = sprint?.entries.filter(({ key, status }) => key !== entry?.key && status !== "dropped") ?? [];
  return [
    ...written.filter((other) => own && isRival(own, other)).map(({ file, line }) => ({ file, line })),
    ...keys.map(({ line }) => ({ file: sprint?.path ?? "", line })),
  ];
}

/** A summary of a story, a review of it or an exact copy, is the same story. */
function isRival(own: WrittenStory, other: WrittenStory): boolean {
  if (other === own || !other.detailed || notesTitle.test(other.title)) return false;
  const sameTitle = canonical(other.title.toLowerCase()) === canonical(own.title.toLowerCase());
  if (other.criteria.length === 0) return !sameTitle && sharedWords(other.title, own.title) === 0;
  return !sameTitle || canonical(other.criteria.join(" ")) !== canonical(own.criteria.join(" "));
}

function titleFromKey(key: string): string {
  const words = key.replace(/^\D{0,12}\d+\D{1,7}\d+[a-z]?[-_.]/, "").replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function fileFindings(id: string, { files }: StorySources, { entry, reading }: Chosen): Diagnostic[] {
  if (!reading) return [];
  const { path: file, status, statusLine = 1 } = reading.file;
  const findings = [...reading.diagnostics];
  if (!entry && reading.value !== undefined && !status) {
    findings.push(unknownStatus(id, reading.value, file, statusLine));
  }
  const other = files.find((each) => each !== reading && each.criteria.length > 0);
  if (other && reading.name !== entry?.key) {
    const message = `Read as story ${id}, in preference to ${other.file.path}.`;
    findings.push({
      code: "several-candidates",
      severity: "info",
      message,
      file,
      hint: "Move the old one to an archive folder.",
    });
  }
  return findings;
}

function sprintFindings(id: string, { sprint }: StorySources, { entry }: Chosen): Diagnostic[] {
  const file = sprint?.path;
  const line = entry?.line ?? sprint?.commentedOut.get(id);
  if (line === undefined) return [];
  if (!entry) {
    const message = `Story ${id} is commented out of the sprint file, so it counts as dropped.`;
    return [
      { code: "story-commented-out", severity: "info", message, file, line, hint: "Restore it to have it built." },
    ];
  }
  const twin = sprint?.entries.find(({ key, status }) => key === entry.key && status !== entry.status);
  if (!twin) return [];
  const message = `${twin.key} has another status on line ${twin.line}. This one was used.`;
  return [{ code: "sprint-key-repeated", severity: "warning", message, file, line, hint: "Delete one of the two." }];
}

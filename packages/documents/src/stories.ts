import type { Diagnostic } from "@bmad/core";
import { best, distinct, groupBy } from "./collections.js";
import type { Declaration } from "./declarations.js";
import { canonical, fingerprint } from "./fingerprint.js";
import type { Place, Story } from "./model.js";
import { compareNaturally, sharedWords } from "./plain.js";
import { type SprintReading, unknownStatus } from "./sprint.js";
import type { StoryFileReading } from "./story-file.js";
import { epicOf } from "./story-ids.js";

/** A story as the epics document or a spec's list has it. */
export interface WrittenStory extends Place, Pick<Story, "id" | "epic" | "title" | "text" | "criteria" | "inEpics"> {
  requirements: string[];
  declaration: Declaration;
  /** It has more than a title. */
  detailed: boolean;
}

export interface StorySources {
  written: WrittenStory[];
  files: StoryFileReading[];
  sprint?: SprintReading & { path: string };
}

export interface MergedStory {
  /** Its dependencies are not yet resolved. */
  story: Story;
  declarations: Declaration[];
  diagnostics: Diagnostic[];
}

/** One story for each id, from all the places that speak of it. */
export function mergeStories({ written, files, sprint }: StorySources): MergedStory[] {
  const byId = ({ id }: { id: string }): string => id;
  const [definitions, readings, entries] = [
    groupBy(written, byId),
    groupBy(files, byId),
    groupBy(sprint?.entries ?? [], byId),
  ];
  const others = [...entries.keys(), ...files.filter(({ standsAlone }) => standsAlone).map(byId)];
  const chosen = distinct(
    written.filter(({ id, detailed }) => detailed || definitions.get(id)?.every((other) => !other.detailed)).map(byId),
  );
  const order = interleave(
    chosen,
    distinct(others).filter((id) => !definitions.has(id)),
  );
  return order.map((id) =>
    merge(id, {
      written: definitions.get(id) ?? [],
      files: readings.get(id) ?? [],
      sprint: sprint && { ...sprint, entries: entries.get(id) ?? [] },
    }),
  );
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

function merge(id: string, { written, files, sprint }: StorySources): MergedStory {
  const entries = sprint?.entries ?? [];
  const firstKey = entries[0]?.key ?? "";
  const own = best(written, ({ title, criteria, detailed }) => [
    criteria.length > 0,
    detailed,
    sharedWords(title, firstKey),
  ]);
  // Of one key written twice, YAML readers take the last.
  const entry = best(entries.toReversed(), ({ key, status }) => [
    status !== "dropped",
    sharedWords(own?.title ?? "", key),
  ]);
  const reading = best(files, ({ name, title, criteria, file }) => [
    name === entry?.key,
    criteria.length > 0,
    sharedWords(`${name} ${title}`, `${own?.title ?? ""} ${entry?.key ?? ""}`),
    file.status !== undefined,
  ]);

  const inSprint = entry && sprint && { file: sprint.path, line: entry.line };
  const { file, line } =
    own ?? (reading ? { file: reading.file.path, line: reading.line } : (inSprint ?? { file: "", line: 1 }));
  const title = own?.title || reading?.title || entry?.title || titleFromKey(entry?.key ?? id);
  const [planned, refined] = [own?.criteria ?? [], reading?.criteria ?? []];
  const rivalKeys = entries.filter(({ key, status }) => key !== entry?.key && status !== "dropped");
  const cutAt = entry ? undefined : sprint?.commentedOut.get(id);
  const story: Story = {
    id,
    epic: own?.epic ?? epicOf(id),
    title,
    file,
    line,
    text: own?.text ?? "",
    criteria: refined.length > 0 ? refined : planned,
    requirements: distinct([...(own?.requirements ?? []), ...(reading?.requirements ?? [])]),
    dependencies: null,
    status: entry?.status ?? (cutAt ? "dropped" : (reading?.file.status ?? "backlog")),
    sprintKey: entry?.key,
    inEpics: own?.inEpics ?? false,
    storyFile: reading?.file,
    alsoDefinedAt: [
      ...written.filter((other) => own && isRival(own, other)).map((other) => ({ file: other.file, line: other.line })),
      ...rivalKeys.map((other) => ({ file: sprint?.path ?? "", line: other.line })),
    ],
    // A story file that only copies the epics document's criteria adds nothing.
    fingerprint: fingerprint(
      title,
      ...distinct([planned, refined].map((all) => canonical(all.join(" ")))).filter(Boolean),
    ),
  };

  const diagnostics = [...(reading?.diagnostics ?? [])];
  if (sprint && cutAt) diagnostics.push(commentedOut(id, sprint.path, cutAt));
  if (!entry && reading?.value !== undefined && !reading.file.status) {
    diagnostics.push(unknownStatus(id, reading.value, reading.file.path, reading.file.statusLine ?? 1));
  }
  const twin = entries.find(({ key, status }) => key === entry?.key && status !== entry.status);
  if (twin && inSprint) diagnostics.push(repeatedKey(twin.key, twin.line, inSprint));
  return {
    story,
    declarations: [own?.declaration, reading?.declaration].filter((said) => said !== undefined),
    diagnostics,
  };
}

/** A summary of a story, or an exact copy, is the same story. */
function isRival(own: WrittenStory, other: WrittenStory): boolean {
  if (other === own || !other.detailed) return false;
  const sameTitle = canonical(other.title.toLowerCase()) === canonical(own.title.toLowerCase());
  if (other.criteria.length === 0) return !sameTitle && sharedWords(other.title, own.title) === 0;
  return !sameTitle || canonical(other.criteria.join(" ")) !== canonical(own.criteria.join(" "));
}

function titleFromKey(key: string): string {
  const words = key.replace(/^\D{0,12}\d+\D{1,7}\d+[a-z]?[-_.]/, "").replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function commentedOut(id: string, file: string, line: number): Diagnostic {
  const message = `Story ${id} is commented out of the sprint file, so it counts as dropped.`;
  return {
    code: "story-commented-out",
    severity: "info",
    message,
    file,
    line,
    hint: "Restore its line to have it built.",
  };
}

function repeatedKey(key: string, earlier: number, place: Place): Diagnostic {
  const message = `${key} has another status on line ${earlier}. This one was used.`;
  return { code: "sprint-key-repeated", severity: "warning", message, ...place, hint: "Delete one of the two lines." };
}

import { BmadError, splitBom } from "@bmad/core";
import type { Plan, Story, StoryFile, StoryStatus } from "../model.js";
import { indexOf } from "../plan-index.js";
import { normalizeStoryId } from "../stories/story-ids.js";
import { sprintValues, storyFields } from "./sprint.js";
import { readFields } from "./sprint-fields.js";

/** Captures what is before and after the value: label, emphasis and quotes; then their ends, a comment or more cells. */
const statusValue =
  /^((?:\|[^|]*\||[^:：]{0,40}[:：]|#{1,6} \S+)?[\s*_"'`>-]*).*?([*_"'`]*(?:\s+(?:#|<!--|\|).*|\s*))$/;

/**
 * The sprint file with one story's status changed, and no other byte. A missing key is added.
 * Without a `sprintText`, a whole file in which every other story keeps its present status.
 */
export function setStoryStatus(sprintText: string | undefined, plan: Plan, id: string, status: StoryStatus): string {
  const story = indexOf(plan).stories.get(id);
  if (!story) {
    const hint = "Name a story of the epics document or the sprint file.";
    throw new BmadError("unknown-story", `The plan has no story ${id}.`, { hint, kind: "not-found" });
  }
  if (sprintText === undefined) return newSprintFile(plan, story, status);
  const [bom, body] = splitBom(sprintText);
  return bom + withStatus(body, plan, story, sprintValues[status]);
}

function withStatus(sprintText: string, plan: Plan, story: Story, value: string): string {
  const { fields, insertion } = readFields(sprintText);
  // A key that the plan has read, and not given to this story, is another story's even if it has this number.
  const isOwn = (field: { key: string; id: string }): boolean =>
    field.key === story.sprintKey ||
    (field.id === story.id && !plan.sprint?.entries.some(({ key }) => key === field.key));
  const own = storyFields(fields, indexOf(plan).storyIds).filter(isOwn);
  const field = own.findLast(({ key }) => key === story.sprintKey) ?? own[0];
  if (field) {
    const space = sprintText[field.start - 1] === ":" && field.start === field.end ? " " : "";
    return sprintText.slice(0, field.start) + space + value + sprintText.slice(field.end);
  }
  const eol = /\r\n?|\n/.exec(sprintText)?.[0] ?? "\n";
  const entry = `${keyOf(story)}: ${value}`;
  if (!insertion) {
    const gap = /(?:^|[\r\n])$/.test(sprintText) ? "" : eol;
    return `${sprintText}${gap}development_status:${eol}  ${entry}${eol}`;
  }
  const { offset, indent, flow } = insertion;
  return sprintText.slice(0, offset) + (flow ? `${entry}, ` : eol + indent + entry) + sprintText.slice(offset);
}

function newSprintFile(plan: Plan, changed: Story, status: StoryStatus): string {
  const present = ({ hold, status }: Story): string =>
    hold?.value === undefined ? sprintValues[status] : JSON.stringify(hold.value.replace(/["\\]/g, ""));
  // To list a story that is held for being listed nowhere, or for what its file may say, would overrule that.
  const isReleased = ({ hold }: Story): boolean =>
    ["unlisted", "stale-status", "unreadable"].includes(hold?.kind ?? "");
  const listed = plan.stories.filter((story) => story === changed || !isReleased(story));
  const lines = listed.map(
    (story) => `  ${keyOf(story)}: ${story === changed ? sprintValues[status] : present(story)}\n`,
  );
  return `# Statuses: ${Object.values(sprintValues).join(", ")}\nversion: 1\ndevelopment_status:\n${lines.join("")}`;
}

/** The BMAD Method finds a story's file by its key, so the file's name is the first choice. */
function keyOf({ id, title, storyFile, sprintKey }: Story): string {
  const fileName = /(?:^|\/)(\d+-\d+[\w-]*)\.md$/.exec(storyFile?.path ?? "")?.[1];
  if (fileName && normalizeStoryId(fileName) === id) return fileName;
  if (sprintKey) return /^[\w.-]+$/.test(sprintKey) ? sprintKey : JSON.stringify(sprintKey);
  const words =
    title
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036F]/g, "")
      .match(/[a-z][a-z0-9]*/g) ?? [];
  const start = id.includes(".") ? id.replace(".", "-").replace("+", "-plus").toLowerCase() : `story-${id}`;
  return [start, ...(words.length > 0 ? words.slice(0, 8) : ["story"])].join("-").slice(0, 120);
}

/** A story file with its own status in step, or `undefined` if it has none that can be changed safely. */
export function setStoryFileStatus({ text, statusLine }: StoryFile, status: StoryStatus): string | undefined {
  const parts = text.split(/(\r\n?|\n)/);
  const position = ((statusLine ?? 0) - 1) * 2;
  const line = parts[position];
  const [, before, after] = (line !== undefined && line.length < 1000 && statusValue.exec(line)) || [];
  if (before === undefined) return undefined;
  parts[position] = `${before}${sprintValues[status]}${after}`;
  return parts.join("");
}

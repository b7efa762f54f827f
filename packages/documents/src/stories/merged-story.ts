import type { Diagnostic } from "@bmad/core";
import type { Declaration } from "../dependencies/declarations.js";
import type { Hold, Place, Story, StoryStatus } from "../model.js";
import type { SprintReading } from "../sprint/sprint.js";
import type { Line } from "../text/line.js";
import type { StoryFileReading } from "./story-file.js";

/** The release that the epics give a story, such as `v2`, and where. */
export interface Release extends Place {
  name: string;
  number: number;
}

/** A story as the epics document or a spec's list has it. */
export interface WrittenStory extends Place, Pick<Story, "id" | "epic" | "title" | "text" | "criteria" | "inEpics"> {
  head?: Line;
  /** The lines of its criteria, if it is Markdown. */
  parts?: Line[][];
  /** Only `done` or `dropped`: the epics are seldom kept up to date with any other. */
  status?: StoryStatus;
  /** The epics put it off. That counts only until someone starts it. */
  hold?: Hold;
  release?: Release;
  /** It is in a form that earlier releases did not read, such as an item of its epic's list. */
  isNewlyRead?: boolean;
  requirements: string[];
  declaration: Declaration;
  /** It has more than a title. */
  detailed: boolean;
}

export interface StorySources {
  written: WrittenStory[];
  files: StoryFileReading[];
  sprint?: SprintReading;
  doneElsewhere?: ReadonlySet<string>;
}

export type Entry = SprintReading["entries"][number];

export interface Chosen {
  own?: WrittenStory;
  entry?: Entry;
  reading?: StoryFileReading;
}

export interface MergedStory {
  /** Its dependencies are not yet resolved. */
  story: Story;
  declarations: Declaration[];
  /** What the epics document has under its id is another story. */
  displaces?: boolean;
  /** The title in its own file, which may differ from that in the epics. */
  fileTitle?: string;
  release?: Release;
  diagnostics: Diagnostic[];
}

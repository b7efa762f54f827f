import { findEpics } from "../epics/find-epics.js";
import type { SourceText } from "../model.js";
import type { WrittenStory } from "../stories/merged-story.js";
import { best } from "../text/collections.js";
import { parseMarkdown } from "../text/markdown.js";
import { fittingKeys, rejoinKeys } from "./key-fit.js";
import { readSprint, type SprintReading } from "./sprint.js";

export interface ChosenSprint {
  source?: SourceText;
  sprint?: SprintReading;
  /** The stories that another sprint file calls done, under a key that fits. Each phase may have had its own file. */
  doneElsewhere: Set<string>;
}

/** The first of `sources`, unless another has keys for over twice as many of the stories. */
export function chooseSprint(sources: SourceText[], written: WrittenStory[], storyFiles: SourceText[]): ChosenSprint {
  const known = new Set(written.map(({ id }) => id));
  const names = new Set(storyFiles.map(({ path }) => path.replace(/^.*\/|\.\w+$/g, "")));
  const candidates = sources.map((source) => {
    const read = readSprint(source, known);
    const entries = rejoinKeys(read.entries, written, names);
    return { source, sprint: { ...read, entries }, fitting: sources.length > 1 ? fittingKeys(entries, written) : [] };
  });
  const chosen = best(candidates, (each) => [each.fitting.length * (each === candidates[0] ? 2 : 1)]);
  const elsewhere = candidates.flatMap((each) => (each === chosen ? [] : each.fitting));
  const done = elsewhere.filter(({ status }) => status === "done");
  return { source: chosen?.source, sprint: chosen?.sprint, doneElsewhere: new Set(done.map(({ id }) => id)) };
}

/** How many unfinished stories of a sprint file these epics have, by number and title. */
export function countTracked(epics: SourceText[], sprint: SourceText): number {
  const { stories } = findEpics(epics.map(parseMarkdown), []);
  const { entries } = readSprint(sprint, new Set(stories.map(({ id }) => id)));
  return fittingKeys(entries, stories).filter(({ status }) => status !== "done" && status !== "dropped").length;
}

import type { Requirement } from "../model.js";
import { readRequirements } from "../requirements/requirements.js";
import type { Readers } from "./coverage.js";
import type { EpicsSource } from "./find-epics.js";

/** The requirements that the epics define outside their stories, and the PRD lacks. A line of a coverage map defines none. */
export function findAddedRequirements(
  { files, stories, embedded }: EpicsSource,
  defined: Requirement[],
  { references }: Readers,
): Requirement[] {
  const known = new Set(defined.map(({ id }) => id));
  const inStories = new Set(stories.flatMap(({ body }) => body));
  const isMapping = (text: string): boolean => references(text.slice(0, 40)).some(({ listed }) => listed);
  return files
    .filter((markdown) => !embedded.includes(markdown))
    .flatMap((markdown) => {
      const lines = markdown.lines.filter(
        (line) => !inStories.has(line) && !isMapping(line.text.replace(/^[^:：|→]*./, "")),
      );
      return readRequirements([{ ...markdown, lines }]).requirements;
    })
    .filter(({ id }) => !known.has(id) && known.add(id));
}

/** Epics written from a spec may number its capabilities anew, as in `FR1 (CAP-1): …`. Gives what each such id stands for. */
export function findAliases(source: EpicsSource, defined: Requirement[], readers: Readers): Map<string, string[]> {
  const known = new Set(defined.map(({ id }) => id));
  const aliases = findAddedRequirements(source, defined, readers).map(({ id, file, line }): [string, string[]] => {
    const text = source.files.find((markdown) => markdown.file === file)?.written[line - 1] ?? "";
    return [id, readers.citations(text).filter((cited) => known.has(cited))];
  });
  return new Map(aliases.filter(([, ids]) => ids.length > 0));
}

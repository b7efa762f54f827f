import type { Diagnostic } from "@bmad/core";
import type { Place, Story } from "../model.js";
import { wordsOf } from "../text/plain.js";

type ById<T> = ReadonlyMap<string, T[]>;

/**
 * A later epics file may start again at Epic 1. These are the ids whose sprint key and story file agree with each
 * other, and with nothing that the epics say. With a single epics file, the story has more likely been renamed.
 */
export function findDisplaced(
  definitions: ById<Place & { title: string }>,
  readings: ById<{ name: string; title: string }>,
  entries: ById<{ key: string }>,
): Set<string> {
  const displaced = new Set<string>();
  const severalFiles = new Set([...definitions.values()].flat().map(({ file }) => file)).size > 1;
  const idsByTitle = new Map(
    [...readings].flatMap(([id, all]) => all.map(({ title }) => [wordsOf(title).join(" "), id])),
  );
  for (const [id, written] of definitions) {
    const keys = entries.get(id) ?? [];
    const reading = keys.length === 1 ? readings.get(id)?.find(({ name }) => name === keys[0]?.key) : undefined;
    if (!reading) continue;
    const own = new Set(wordsOf(`${reading.name} ${reading.title}`));
    const isAnother = ({ title }: { title: string }): boolean => {
      const words = wordsOf(title).filter((word) => word.length > 3);
      const shared = words.filter((word) => own.has(word)).length;
      const builtElsewhere = (idsByTitle.get(wordsOf(title).join(" ")) ?? id) !== id;
      return builtElsewhere ? shared * 2 < words.length : severalFiles && words.length > 0 && shared === 0;
    };
    if (written.every(isAnother)) displaced.add(id);
  }
  return displaced;
}

export function displacedNote({ file, line }: Place, { id, title }: Story): Diagnostic {
  const message = `The sprint file and its story file agree that story ${id} is "${title}", so this one was not read.`;
  const hint = "Give it the id that it has in the sprint file, or a new one.";
  return { code: "story-displaced", severity: "warning", message, file, line, hint };
}

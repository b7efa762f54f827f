import { matchesWords } from "../ui/search.js";

/** `32.4`, as it may be written: `Story 32.4`, `32-4`, or a sprint key such as `32-4-inline-comments`. */
const STORY_ID = /^(?:story[\s-]*)?(\d+)[-._ ](\d+[a-z]?(?:\.\d+)?)(?:[-:\s].*)?$/;

/** An id finds that story and no other, so that `1.1` does not find 11.10. */
export function matchesStory(typed: string, id: string | undefined, ...texts: string[]): boolean {
  const wanted = typed.trim().toLowerCase();
  const [, epic, story] = STORY_ID.exec(wanted) ?? [];
  if (epic && id) return [`${Number(epic)}.${story}`, wanted].includes(id.toLowerCase());
  return matchesWords(typed, id ? `story ${id}` : "", ...texts);
}

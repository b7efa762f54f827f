import { posix } from "node:path";
import { type Candidate, type Folders, nameRankOf } from "./candidates.js";
import { isEpicFile, isIndex, isMarkdown, stemOf } from "./names.js";

/** Later plans are often added as files beside the first: `epics-phase-2.md`, `epic-7-search.md`. */
export function withLaterEpics(candidate: Candidate, folders: Folders): Candidate {
  const [main] = candidate.files;
  if (main !== candidate.path || isIndex(main)) return candidate;
  const later = (folders.get(posix.dirname(main)) ?? []).filter(
    (file) =>
      file !== main &&
      isMarkdown(file) &&
      (isEpicFile(file) || (nameRankOf("epics", file) !== undefined && !isEdition(file, main))),
  );
  return { ...candidate, files: [main, ...later] };
}

/** `epics-v2.md` and `epics.fr.md` say the same again, and so add no stories. */
function isEdition(file: string, main: string): boolean {
  const stem = stemOf(file);
  return (
    stem.startsWith(stemOf(main)) &&
    /^-(?:\d|draft|final|new|updated|revised|en|fr|de|es|pt|ru|ja|ko|zh|cn|vi)$/.test(stem.slice(stemOf(main).length))
  );
}

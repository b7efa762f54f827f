import { kindOf } from "../engine/kinds.js";
import { type Gate, PASSED } from "./gate.js";
import { putBack } from "./protected-files.js";
import { findProtected, isWithin } from "./protection.js";

/** A document's author may write Markdown beside it, such as shards and decision records, and nothing else. */
export const ownDocument: Gate = {
  steps: ["check"],
  judge({ task, files, stored, protection, output }) {
    if (kindOf(task).edits !== "document" || !output) return PASSED;
    const { documents } = stored.plan;
    // A new epic of a ticket tree has a `tickets.toml` of its own.
    const tree = task.document === "epics" && stored.plan.initiative ? output.stored.plan.documents.epics?.files : [];
    const own = new Set([output.path, ...((task.document && documents[task.document]?.files) || []), ...(tree ?? [])]);
    for (const { id, file, storyFile } of stored.plan.stories) {
      if (task.rebuilds?.some(({ story }) => story === id)) own.add(file).add(storyFile?.path ?? file);
    }
    const paths = files.map(({ path }) => path);
    const others = new Set([
      ...Object.values(documents).flatMap((each) => each.files),
      ...findProtected(paths, protection),
    ]);
    const folder = output.path.replace(/[^/]*$/, "");
    const isBeside = (path: string): boolean => path.endsWith(".md") && isWithin(path, folder) && !others.has(path);
    const strays = files.filter(({ path }) => !protection.stored || !(own.has(path) || isBeside(path)));
    if (strays.length === 0) return PASSED;
    return putBack(`It changed files that are not its document: ${strays.map(({ path }) => path).join(", ")}.`, strays);
  },
};

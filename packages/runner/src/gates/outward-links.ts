import { type Gate, PASSED } from "./gate.js";
import { editsOf } from "./patch.js";

const LINK = "120000";
const SUBMODULE = "160000";

/** What points out of the repository would make the tests pass here, and nowhere else. */
export const outwardLinks: Gate = {
  steps: ["check"],
  judge({ files, patch, scratch }) {
    const edits = editsOf(patch);
    const declaresSubmodules = files.some(({ fullPath }) => fullPath === ".gitmodules");
    const outward = files.filter(({ fullPath, mode, change }) => {
      const added = edits.get(fullPath)?.added ?? [];
      if (mode === LINK) return leavesRepository(fullPath, added[0] ?? "");
      if (mode === SUBMODULE) return change === "added" && !declaresSubmodules;
      // A report may well quote a stack trace.
      return !fullPath.endsWith(".md") && added.some((line) => line.includes(`${scratch}/`));
    });
    if (outward.length === 0) return PASSED;
    return {
      passed: false,
      code: "outward-link",
      reason: `It added what points out of the repository: ${outward.map(({ path }) => path).join(", ")}.`,
      detail: "No other checkout has that place. Use a relative path inside the repository.",
      hint: "Take it out, or have git ignore it.",
    };
  },
};

function leavesRepository(link: string, target: string): boolean {
  let depth = link.split("/").length - 1;
  for (const name of target.split("/")) {
    if (name === "..") depth--;
    else if (name !== "." && name !== "") depth++;
    if (depth < 0) return true;
  }
  return target.startsWith("/");
}

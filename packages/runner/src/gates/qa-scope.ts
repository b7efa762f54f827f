import { classifyFile, isSourceFile } from "@bmad/proof";
import { isReviewed, testsFromOutside } from "../engine/kinds.js";
import { type Gate, PASSED } from "./gate.js";
import { editsOf } from "./patch.js";
import { putBack } from "./protected-files.js";
import { isWithin } from "./protection.js";

/** QA tests the product, and nobody reviews its work. What it would mend is a defect, for a developer and a reviewer. */
export const qaScope: Gate = {
  steps: ["check"],
  judge({ task, files, patch, output }) {
    if (!testsFromOutside(task) || isReviewed(task)) return PASSED;
    const edits = editsOf(patch);
    const product = files.filter(({ path, fullPath, change }) => {
      const kind = classifyFile(path, change === "added" ? edits.get(fullPath)?.added.join("\n") : undefined);
      if (path === output?.path) return false;
      // It may leave a picture or a log beside its report.
      const isAttachment =
        change === "added" && !isSourceFile(path) && output && isWithin(path, output.path.replace(/\/[^/]*$/, ""));
      return (kind === "code" && !isAttachment) || kind === "agent-settings" || kind === "check-settings";
    });
    if (product.length === 0) return PASSED;
    const paths = product.map(({ path }) => path).join(", ");
    return putBack(`It changed the product, which QA only tests: ${paths}. Report that as a defect instead.`, product);
  },
};

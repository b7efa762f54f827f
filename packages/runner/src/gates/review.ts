import { listFindings } from "@bmad/planner";
import { parseReview, problemWith } from "./answers.js";
import type { Gate } from "./gate.js";

/** A second agent has approved the work. */
export const review: Gate = {
  steps: ["review"],
  judge({ answer }) {
    const malformed = problemWith(() => parseReview(answer));
    if (malformed) {
      // The work is not at fault, so the next attempt pays only for another review.
      return {
        passed: false,
        code: "malformed-answer",
        reason: malformed,
        hint: "Have it reviewed again.",
        retryFrom: "review",
      };
    }
    const verdict = parseReview(answer);
    if (verdict.verdict === "approve") return { passed: true, facts: { review: verdict } };
    return {
      passed: false,
      code: "review-refused",
      reason: `The reviewer asked for changes. ${verdict.findings[0]?.message.split("\n")[0] ?? ""}`.trim(),
      detail: listFindings(verdict.findings),
      hint: "Make them, and have the work reviewed again.",
      facts: { review: verdict },
    };
  },
};

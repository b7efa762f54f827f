import architecture from "../quality-gates/architecture-quality.md?raw";
import code from "../quality-gates/code-quality.md?raw";
import prd from "../quality-gates/prd-quality.md?raw";
import review from "../quality-gates/review-quality.md?raw";
import story from "../quality-gates/story-quality.md?raw";

export type QualityGateName = "prd" | "architecture" | "story" | "code" | "review";

/** What each gate checks by program, and what it leaves to judgement, as Markdown. */
export const qualityGates: Record<QualityGateName, string> = {
  prd,
  architecture,
  story,
  code,
  review,
};

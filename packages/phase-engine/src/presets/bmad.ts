import type { Method } from "../method.js";
import { architecture, brainstorm, brief, implementation, prd, research, spec, ux } from "./shared.js";

export const bmad: Method = {
  version: 1,
  name: "bmad",
  phases: [
    {
      id: "analysis",
      title: "Analysis",
      purpose: "Learn enough about the problem to decide whether to build anything.",
      agent: "researcher",
      optional: true,
      needs: "any",
      artifacts: [brainstorm, research, brief],
    },
    {
      id: "planning",
      title: "Planning",
      purpose: "Turn the idea into numbered requirements that a test can check.",
      agent: "strategist",
      needs: "any",
      artifacts: [prd, spec, ux],
    },
    {
      id: "solutioning",
      title: "Solutioning",
      purpose: "Settle the decisions that separately built stories must share.",
      agent: "architect",
      artifacts: [architecture],
    },
    implementation,
  ],
};

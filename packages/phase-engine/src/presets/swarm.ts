import type { Method } from "../method.js";
import { architecture, brainstorm, brief, implementation, prd, research, spec, ux } from "./shared.js";

const optionalBrief = { ...brief, optional: true };

export const swarm: Method = {
  version: 1,
  name: "swarm",
  phases: [
    {
      id: "exploration",
      title: "Exploration",
      purpose: "Learn enough about the problem to decide whether to build anything.",
      agent: "researcher",
      optional: true,
      needs: "any",
      artifacts: [research, brainstorm],
    },
    {
      id: "definition",
      title: "Definition",
      purpose: "Turn the idea into numbered requirements that a test can check.",
      agent: "strategist",
      needs: "any",
      artifacts: [optionalBrief, prd, spec],
    },
    {
      id: "design",
      title: "Design",
      purpose: "Settle the decisions that separately built stories must share.",
      agent: "architect",
      artifacts: [ux, architecture],
    },
    implementation,
    {
      id: "delivery",
      title: "Delivery",
      purpose: "Test and review the whole, and write down what was learned.",
      agent: "qa",
      optional: true,
      needs: "any",
      artifacts: [
        { id: "test-report", title: "test report", patterns: ["**/reviews/{test,qa}-report*.md"] },
        { id: "final-review", title: "final review", agent: "reviewer", patterns: ["**/reviews/final-review*.md"] },
        { id: "retrospective", optional: true, patterns: ["**/reviews/retrospective*.md"] },
      ],
    },
  ],
};

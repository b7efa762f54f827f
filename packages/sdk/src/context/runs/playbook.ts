import { artifactSchemas, qualityGates, templateTasks } from "@bmad/method";
import { parseTemplate } from "@bmad/planner";
import type { Playbook } from "@bmad/runner";

export function playbook(): Playbook {
  const { prd, architecture, epic, story, "product-brief": brief } = artifactSchemas;
  return {
    template: parseTemplate(templateTasks("full-lifecycle")),
    guides: {
      brief,
      prd: `${prd}\n${qualityGates.prd}`,
      architecture: `${architecture}\n${qualityGates.architecture}`,
      epics: `${epic}\n${qualityGates.story}`,
      story: `${story}\n${qualityGates.story}`,
    },
  };
}

import { artifactSchemas, qualityGates, templateTasks } from "@bmad/method";
import type { Playbook } from "@bmad/runner";
import { parseTemplate } from "@bmad/planner";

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

import { posix } from "node:path";
import type { PlanLayout } from "@bmad/artifact-store";
import { claudeTarget, opencodeTarget, renderGuide, type Target } from "@bmad/generators";
import { hookLauncher, hookSettings } from "@bmad/hooks";
import { withoutReport } from "@bmad/scanner";
import type { SwarmConfig } from "./schema.js";

export function targetsOf({ targets }: SwarmConfig): Target[] {
  const all = { claude: claudeTarget({ script: hookLauncher(), settings: hookSettings }), opencode: opencodeTarget() };
  return [...new Set(targets)].map((name) => all[name]);
}

export function guideFor(
  { project, stack, run, output, methodology }: SwarmConfig,
  layout: PlanLayout,
  agents: string[],
): string {
  const { language, framework, database, testing, additional } = stack;
  return renderGuide({
    ...project,
    stack: [language, framework, database, testing, ...additional].filter((name) => name !== undefined),
    setup: run.setup,
    test: run.test && withoutReport(run.test),
    paths: {
      // The default is only a guess, and an agent would believe it.
      code: output.code_dir === "./src" ? undefined : output.code_dir,
      artifacts: layout.style === "swarm" ? `${posix.dirname(layout.reviews)}/` : undefined,
      context: layout.documents.context,
    },
    agents,
    autonomy: methodology.autonomy,
  });
}

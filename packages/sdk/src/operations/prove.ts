import { type ProveResult, proveCheckout } from "@bmad/runner";
import * as z from "zod";
import { settingsOf } from "../config/run-options.js";
import { launcherFor } from "../context/agents/sandbox.js";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";
import { repoOf } from "../context/repo.js";

/** Whether the change in the checkout has a test that needs it. It takes no plan and no model, and changes nothing. */
export const prove = defineOperation(
  z.object({ since: z.string().min(1).optional() }),
  async (
    host,
    { since },
    controls?: { signal?: AbortSignal; onNotice?: (text: string) => void },
  ): Promise<ProveResult> => {
    const project = await openProject(host);
    // A run tells its agents where their work began.
    const start = since ?? (host.env.BMAD_BASE || undefined);
    const repo = await repoOf(host, project);
    // An agent that runs this may be in the sandbox already.
    const launcher = host.env.BMAD_SANDBOX ? undefined : await launcherFor(host, repo, project.config.run.sandbox);
    return proveCheckout(repo, {
      ...controls,
      launcher,
      settings: settingsOf(project.config),
      since: start,
      isTask: Boolean(host.env.BMAD_BASE),
    });
  },
);

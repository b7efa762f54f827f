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
    // A run tells its agents where their work began, and how it is tested.
    const start = since ?? (host.env.BMAD_BASE || undefined);
    const repo = await repoOf(host, project);
    const launcher = await launcherFor(host, repo, project.config.run.sandbox);
    const settings = { ...settingsOf(project.config), ...(JSON.parse(host.env.BMAD_COMMANDS ?? "{}") as object) };
    return proveCheckout(repo, {
      ...controls,
      launcher,
      settings,
      since: start,
      isTask: Boolean(host.env.BMAD_BASE),
    });
  },
);

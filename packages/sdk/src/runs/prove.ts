import { type ProveResult, proveCheckout } from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { openProject } from "../project.js";
import { launcherFor } from "../runtimes/sandbox.js";
import { settingsOf } from "./settings.js";
import { siteOf } from "./site.js";

/** Whether the change in the checkout has a test that needs it. It takes no plan and no model, and changes nothing. */
export const prove = defineOperation(
  z.object({ since: z.string().min(1).optional() }),
  async (host, { since }, live?: { signal?: AbortSignal; onNotice?: (text: string) => void }): Promise<ProveResult> => {
    const project = await openProject(host);
    // A run tells its agents where their work began.
    const start = since ?? (host.env.BMAD_BASE || undefined);
    const site = await siteOf(host, project);
    // An agent that runs this may be in the sandbox already.
    const launcher = host.env.BMAD_SANDBOX ? undefined : await launcherFor(host, site, project.config.run.sandbox);
    return proveCheckout(site, { ...live, launcher, settings: settingsOf(project.config), since: start });
  },
);

import type { Rewording } from "@bmad/planner";
import { refuseUnreadable, staleRebuilds } from "@bmad/runner";
import * as z from "zod";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { withOldWordings } from "../context/runs/old-wordings.js";

export interface StaleResult {
  /** A story with no requirement here has had only its own title or criteria changed. */
  stories: { id: string; title: string; requirements: Rewording[] }[];
}

/** The stories that `run --stale` would rebuild, with the old and the new wording of what has changed. */
export const listStale = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<StaleResult> => {
    const context = await openContext(host, stream);
    const { stored } = context;
    refuseUnreadable(stored);
    const rebuilds = await withOldWordings(context, staleRebuilds(stored));
    const titles = new Map(stored.plan.stories.map(({ id, title }) => [id, title]));
    return {
      stories: rebuilds.map(({ story: id, requirements }) => ({ id, title: titles.get(id) ?? "", requirements })),
    };
  },
);

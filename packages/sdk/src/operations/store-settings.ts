import type { StudioSettings } from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { studioOf } from "../context/workspace.js";

export const readSettings = defineOperation(
  z.object({}),
  (host): Promise<StudioSettings> => studioOf(host).settings.read(),
);

/** Changes the fields that are given, and keeps the rest. */
export const updateSettings = defineOperation(
  z.looseObject({
    createWorktree: z.boolean().optional().describe("Whether a new stream gets a worktree unless told otherwise."),
    theme: z.enum(["system", "light", "dark"]).optional(),
  }),
  (host, changes): Promise<StudioSettings> => studioOf(host).settings.update(changes),
);

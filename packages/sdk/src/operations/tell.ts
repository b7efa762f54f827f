import { type Instruction, type Told, tellRuns, withdrawInstruction } from "@bmad/runner";
import * as z from "zod";
import { settingsOf } from "../config/run-options.js";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { repoOf } from "../context/repo.js";
import { instructionsOf } from "../context/runs/instructions.js";

const MAX_TEXT = 10_000;

const onPlan = z.object({ stream: z.string().optional() });

/** A run that is under way takes it in by itself. Otherwise the next `run` or `resume` does. */
export const tell = defineOperation(
  onPlan.extend({
    text: z.string().trim().min(1, "Say what you want").max(MAX_TEXT),
    story: z.string().optional().describe("Only for this story. If that is built, it becomes a fix."),
  }),
  async (host, { text, story, stream: name }): Promise<Told> => {
    const { project, stream, stored } = await openContext(host, name);
    const { copy } = settingsOf(project.config);
    return tellRuns(await repoOf(host, project), { text, story, stream: await stream?.target(), stored, copy });
  },
);

/** Those that stand, oldest first. */
export const instructions = defineOperation(onPlan, async (host, input): Promise<{ instructions: Instruction[] }> => {
  return { instructions: await instructionsOf(await openContext(host, input.stream)) };
});

export const withdraw = defineOperation(
  onPlan.extend({ instruction: z.string() }),
  async (host, input): Promise<{ withdrawn: Instruction }> => {
    const { project, stream, stored } = await openContext(host, input.stream);
    const plan = { stream: stream?.record.name, initiative: stored.plan.initiative };
    return { withdrawn: await withdrawInstruction(await repoOf(host, project), plan, input.instruction) };
  },
);

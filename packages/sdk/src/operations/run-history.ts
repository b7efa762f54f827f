import {
  type Decision,
  decideRun,
  inspectDiff,
  inspectFile,
  inspectLogs,
  inspectRun,
  inspectRuns,
  type LogEntry,
  type RunSummary,
  type RunView,
  reportRun,
  summarizeRun,
} from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { chooseRun, runChoice } from "../context/runs/choose-run.js";

/** Newest first. */
export const runs = defineOperation(
  runChoice.omit({ id: true }),
  async (host, input): Promise<{ runs: RunSummary[] }> => {
    const { repo, choice } = await chooseRun(host, input);
    return { runs: (await inspectRuns(repo, choice.stream)).map(summarizeRun) };
  },
);

export const showRun = defineOperation(runChoice, async (host, input): Promise<RunView> => {
  const { repo, choice } = await chooseRun(host, input);
  return inspectRun(repo, choice);
});

export const logs = defineOperation(
  runChoice.extend({ task: z.string().optional() }),
  async (host, input): Promise<{ id: string; entries: LogEntry[] }> => {
    const { repo, choice } = await chooseRun(host, input);
    return inspectLogs(repo, choice, input.task);
  },
);

export const taskDiff = defineOperation(
  runChoice.extend({ task: z.string() }),
  async (host, input): Promise<{ diff: string }> => {
    const { repo, choice } = await chooseRun(host, input);
    return { diff: await inspectDiff(repo, choice, input.task) };
  },
);

/** A picture or a trace that the run has kept. */
export const runFile = defineOperation(
  runChoice.extend({ name: z.string() }),
  async (host, input): Promise<{ base64: string }> => {
    const { repo, choice } = await chooseRun(host, input);
    return { base64: await inspectFile(repo, choice, input.name) };
  },
);

export const report = defineOperation(runChoice, async (host, input): Promise<{ id: string; markdown: string }> => {
  const { repo, choice } = await chooseRun(host, input);
  return reportRun(repo, choice);
});

const words = z.string().trim().min(1).max(100_000);
const answer = z.discriminatedUnion("type", [
  z.object({ type: z.literal("approve"), shown: z.string().optional() }),
  z.object({ type: z.literal("choose"), choice: words }),
  z.object({ type: z.literal("feedback"), text: words }),
]);

/** A run that is under way takes the answer up by itself. One that is `waiting` must then be resumed. */
export const decide = defineOperation(
  runChoice.extend({ decision: z.string().optional(), answer }),
  async (host, input): Promise<{ run: RunView; decision: Decision }> => {
    const { repo, choice } = await chooseRun(host, input);
    return decideRun(repo, { ...input, ...choice });
  },
);

import { loadJournal } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { runtimeNames } from "@bmad/runtimes";
import * as z from "zod";
import type { ConversationEvent } from "./events.js";

const header = z.object({
  version: z.literal(1),
  startedAt: z.string(),
  topic: z.object({
    project: z.string(),
    stream: z.string().nullable(),
    phase: z.string(),
    artifact: z.string().nullable(),
    title: z.string(),
    /** Our agent leads the conversation, or else an installed skill does. */
    agent: z.string().nullable(),
    skill: z.string().nullable(),
  }),
  launch: z.object({
    runtime: z.enum(runtimeNames),
    command: z.array(z.string()).optional(),
    model: z.string().optional(),
    cwd: z.string(),
    directories: z.array(z.string()),
    prompt: z.string(),
  }),
});

/** The first line of a conversation's file. Each later line is an event. */
export type Header = z.infer<typeof header>;
export type Topic = Header["topic"];
export type Launch = Header["launch"];

/** `undefined` for a file whose first line was never acknowledged. */
export async function loadRecord(path: string): Promise<{ header: Header; history: ConversationEvent[] } | undefined> {
  const [first, ...events] = await loadJournal(path);
  if (first === undefined) return undefined;
  if (z.object({ version: z.number().gt(1) }).safeParse(first).success) {
    throw new BmadError("newer-format", `${path} was written by a newer release.`, { hint: "Upgrade bmad-swarm." });
  }
  const parsed = header.safeParse(first);
  const gap = events.findIndex((event, index) => (event as Partial<ConversationEvent> | null)?.seq !== index + 1);
  if (parsed.success && gap < 0) return { header: parsed.data, history: events as ConversationEvent[] };
  throw new BmadError(
    "corrupt-conversation",
    `${path}:${parsed.success ? gap + 2 : 1}: this line is not what we wrote.`,
    {
      hint: "Restore the file, or delete it.",
    },
  );
}

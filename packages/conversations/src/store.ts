import { randomBytes } from "node:crypto";
import { mkdir, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { type FileLock, type Journal, openJournal, tryLock } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, isBmadError, toDiagnostic } from "@bmad/core";
import type { Runtime, RuntimeName } from "@bmad/runtimes";
import { Conversation } from "./conversation.js";
import type { ConversationEvent, ConversationState } from "./events.js";
import { type Header, type Launch, loadRecord, type Topic } from "./record.js";

export interface ConversationSummary extends Topic, Omit<ConversationState, "session" | "process" | "reported"> {
  id: string;
  runtime: RuntimeName;
  model: string | null;
  cwd: string;
  startedAt: string;
  updatedAt: string;
}

export interface StoreOptions {
  folder: string;
  runtime: (launch: Launch) => Promise<Runtime>;
  /** The name that a project has now, given the one that it had at a time. */
  presentName?: (project: string, at: string) => string;
  now: () => Date;
  onEvent: (conversation: ConversationSummary, event: ConversationEvent) => void;
  /** For a failure to write, which no caller is there to receive. */
  onError: (error: unknown) => void;
}

export interface StoredConversation {
  conversation: Conversation;
  summary: () => ConversationSummary;
}

interface Entry extends StoredConversation {
  close: () => Promise<void>;
}

/** Conversations that outlive the process, one journal each. A lock keeps each with the first process to open it. */
export class ConversationStore {
  /** Of the files that could not be opened. */
  readonly diagnostics: Diagnostic[] = [];
  private readonly entries = new Map<string, Entry>();

  private constructor(private readonly options: StoreOptions) {}

  static async open(options: StoreOptions): Promise<ConversationStore> {
    const store = new ConversationStore(options);
    const files = (await ifExists(readdir(options.folder))) ?? [];
    for (const file of files.filter((name) => name.endsWith(".jsonl"))) {
      await store.load(basename(file, ".jsonl")).catch((error: unknown) => {
        if (!isBmadError(error)) throw error;
        store.diagnostics.push(toDiagnostic(error, join(options.folder, file)));
      });
    }
    return store;
  }

  /** The most recently active first. A project's include its streams'. */
  list({ project, stream }: { project?: string; stream?: string } = {}): ConversationSummary[] {
    return [...this.entries.values()]
      .map(({ summary }) => summary())
      .filter((each) => each.project === (project ?? each.project) && each.stream === (stream ?? each.stream))
      .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  get(id: string): StoredConversation {
    return this.entry(id);
  }

  async create(topic: Topic, launch: Launch): Promise<StoredConversation> {
    const id = randomBytes(6).toString("hex");
    // Transcripts quote whatever the agent has read.
    await mkdir(this.options.folder, { recursive: true, mode: 0o700 });
    const header: Header = { version: 1, startedAt: this.options.now().toISOString(), topic, launch };
    const lock = await this.lock(id);
    const journal = await openJournal(this.path(id, "jsonl"));
    await journal.append(header);
    return this.add(id, header, [], journal, lock);
  }

  async remove(id: string): Promise<void> {
    const entry = this.entry(id);
    this.entries.delete(id);
    await entry.close();
    await rm(this.path(id, "jsonl"), { force: true });
    await rm(this.path(id, "lock"), { force: true });
  }

  /** Stops every turn. */
  async close(): Promise<void> {
    const entries = [...this.entries.values()];
    this.entries.clear();
    await Promise.all(entries.map((entry) => entry.close()));
  }

  private async load(id: string): Promise<void> {
    const lock = await this.lock(id);
    try {
      const record = await loadRecord(this.path(id, "jsonl"));
      if (!record) return;
      const journal = await openJournal(this.path(id, "jsonl"));
      await this.add(id, record.header, record.history, journal, lock).conversation.recover();
    } finally {
      if (!this.entries.has(id)) await lock.release();
    }
  }

  private add(
    id: string,
    header: Header,
    history: ConversationEvent[],
    journal: Journal<unknown>,
    lock: FileLock,
  ): Entry {
    const { runtime, presentName, now, onEvent, onError } = this.options;
    const { topic, launch } = header;
    let failed = false;
    const conversation: Conversation = new Conversation({
      cwd: launch.cwd,
      directories: launch.directories,
      model: launch.model,
      role: { name: topic.title, prompt: launch.prompt },
      runtime: () => runtime(launch),
      history,
      now,
      onEvent(event) {
        journal.append(event).catch((error: unknown) => {
          // Every later append fails for the same reason.
          if (!failed) onError(error);
          failed = true;
        });
        onEvent(summary(), event);
      },
    });
    const summary = (): ConversationSummary => ({
      ...summarize(id, header, conversation),
      project: presentName?.(topic.project, header.startedAt) ?? topic.project,
    });
    const close = async (): Promise<void> => {
      await conversation.close();
      await journal.close();
      await lock.release();
    };
    const entry = { conversation, summary, close };
    this.entries.set(id, entry);
    return entry;
  }

  private entry(id: string): Entry {
    const entry = this.entries.get(id);
    if (entry) return entry;
    throw new BmadError("conversation-not-found", `There is no conversation ${id}.`, {
      hint: "It may have been deleted, or be open in another server.",
      kind: "not-found",
    });
  }

  private async lock(id: string): Promise<FileLock> {
    const lock = await tryLock(this.path(id, "lock"));
    if (lock) return lock;
    throw new BmadError("conversation-elsewhere", `Conversation ${id} is open in another server.`, {
      hint: "Use that one, or stop it and start this one again.",
      kind: "conflict",
    });
  }

  private path(id: string, extension: "jsonl" | "lock"): string {
    return join(this.options.folder, `${id}.${extension}`);
  }
}

function summarize(
  id: string,
  { topic, launch, startedAt }: Header,
  { state, events }: Conversation,
): ConversationSummary {
  const { session: _session, process: _process, reported: _reported, ...visible } = state;
  const { runtime, model = null, cwd } = launch;
  return { id, ...topic, runtime, model, cwd, startedAt, updatedAt: events.at(-1)?.at ?? startedAt, ...visible };
}

import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ConversationStore } from "../src/index.js";
import { scriptedRuntime } from "./scripted-runtime.js";

const topic = {
  project: "app",
  stream: null,
  phase: "definition",
  artifact: "prd",
  title: "PRD",
  agent: "strategist",
  skill: null,
};
const launch = { runtime: "claude" as const, cwd: "/work/app", directories: [], prompt: "" };

const runtime = scriptedRuntime(async ({ onEvent, resume }) => {
  onEvent({ type: "session", id: "first" });
  onEvent({ type: "text", text: resume ? `Back in ${resume}.` : "New." });
});

/** A folder that holds one conversation of one turn, and the store that still has it open. */
async function afterOneTurn() {
  const folder = mkdtempSync(join(tmpdir(), "conversations-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  async function open() {
    const store = await ConversationStore.open({
      folder,
      runtime,
      now: () => new Date(0),
      onEvent() {},
      onError: expect.unreachable,
    });
    onTestFinished(() => store.close());
    return store;
  }
  const store = await open();
  const { conversation, summary } = await store.create(topic, launch);
  conversation.send("Hello.");
  await vi.waitFor(() => expect(summary().status).toBe("idle"), { interval: 1, timeout: 20_000 });
  const { id } = summary();
  return { folder, open, store, id, file: join(folder, `${id}.jsonl`) };
}

describe("the store of conversations", () => {
  it("gives a later process the same history, and the agent its memory", async () => {
    const { open, store, id } = await afterOneTurn();
    const [listed, events] = [store.list(), store.get(id).conversation.events];
    await store.close();

    const later = await open();
    const { conversation } = later.get(id);
    expect([later.list(), conversation.events]).toEqual([listed, events]);
    conversation.send("More.");
    await vi.waitFor(
      () => expect(conversation.events).toContainEqual(expect.objectContaining({ seq: 7, text: "Back in first." })),
      20_000,
    );
  });

  it("ends a turn that a killed process left open, in half a line", async () => {
    const { open, store, id, file } = await afterOneTurn();
    await store.close();
    appendFileSync(file, `${JSON.stringify({ type: "user", text: "More.", seq: 5, at: "" })}\n{"type":"te`);
    const later = await open();
    expect(later.get(id).conversation.events.at(-1)).toMatchObject({ seq: 6, type: "turn-ended", crashed: true });
    await later.close();
    expect((await open()).list()).toMatchObject([{ status: "idle", seq: 6 }]);
  });

  it("leaves a conversation to the process that has it", async () => {
    const { open } = await afterOneTurn();
    const second = await open();
    expect([second.list(), second.diagnostics]).toMatchObject([[], [{ code: "conversation-elsewhere" }]]);
  });

  it.each([
    ["newer-format", (text: string) => text.replace('"version":1', '"version":2')],
    ["corrupt-conversation", (text: string) => text.replace('"seq":2', '"seq":9')],
    ["corrupt-journal", (text: string) => `?${text}`],
  ])("reports %s, and leaves the file alone", async (code, spoil) => {
    const { open, store, file } = await afterOneTurn();
    await store.close();
    const spoilt = spoil(readFileSync(file, "utf8"));
    writeFileSync(file, spoilt);
    expect((await open()).diagnostics).toMatchObject([{ code, file }]);
    expect(readFileSync(file, "utf8")).toBe(spoilt);
  });

  it("removes a conversation whole", async () => {
    const { folder, store, id } = await afterOneTurn();
    await store.remove(id);
    expect(readdirSync(folder)).toEqual([]);
    expect(() => store.get(id)).toThrow("no conversation");
  });
});

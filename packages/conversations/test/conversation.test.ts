import { BmadError } from "@bmad/core";
import { describe, expect, it, vi } from "vitest";
import { Conversation, type ConversationOptions } from "../src/index.js";
import { edit, type Script, scriptedRuntime } from "./scripted-runtime.js";

function converse(script: Script, options?: Partial<ConversationOptions>) {
  const conversation = new Conversation({
    cwd: "/work/app",
    directories: [],
    role: { name: "strategist", prompt: "" },
    runtime: scriptedRuntime(script),
    now: () => new Date(0),
    onEvent: () => {},
    ...options,
  });
  conversation.send("Hello.");
  const until = (status: string) =>
    vi.waitFor(() => expect(conversation.state.status).toBe(status), { interval: 1, timeout: 20_000 });
  const request = async () => (await until("waiting"), conversation.state.pending[0]!);
  return { conversation, until, request };
}

const shell = (command: string) => ({ tool: "Bash", input: { command }, action: "shell", targets: [command] });

describe("a conversation", () => {
  it("numbers every step, and waits for answers and permissions", async () => {
    const heard: unknown[] = [];
    const { conversation, until, request } = converse(async ({ attendant, onEvent }) => {
      heard.push(await attendant?.ask([{ text: "For whom?", options: [], multiple: false }]));
      heard.push(await attendant?.permit(edit("prd.md")));
      onEvent({ type: "text", text: "As you wish." });
    });
    const question = await request();
    expect(() => conversation.answer(question.id, [])).toThrow("Expected 1 answers");
    expect(() => conversation.permit(question.id, true)).toThrow("No permission request");
    expect(() => conversation.send("Well?")).toThrow("not finished");
    conversation.answer(question.id, [["Gardeners"]]);
    const permission = await request();
    expect(permission).toMatchObject({ tool: "Write", input: { path: "prd.md" }, risk: { level: "low" } });
    conversation.permit(permission.id, false);
    await until("idle");

    expect(heard).toEqual([[["Gardeners"]], false]);
    expect(conversation.events.map(({ seq, type }) => `${seq} ${type}`)).toEqual([
      "1 user",
      "2 question",
      "3 question-answered",
      "4 permission",
      "5 permission-answered",
      "6 text",
      "7 turn-ended",
    ]);
  });

  it("remembers an approval on request, but not for what lies outside it", async () => {
    const { conversation, request } = converse(async ({ attendant }) => {
      for (const path of ["prd.md", "src/a.ts", "/etc/hosts"]) await attendant?.permit(edit(path));
    });
    conversation.permit((await request()).id, true, true);
    expect(await request()).toMatchObject({ targets: ["/etc/hosts"], risk: { level: "high" }, grants: [] });
  });

  it.each([
    [edit("a.md"), edit(".env")],
    [edit("a.md"), { ...edit("b.md"), action: "delete" }],
    [shell("git"), shell("git push")],
    [shell("cat"), shell("cat ~/.ssh/id_rsa")],
  ])("asks about a high risk, whatever it was told to remember", async (harmless, risky) => {
    const { conversation, request } = converse(async ({ attendant }) => {
      for (const each of [harmless, risky]) await attendant?.permit(each);
    });
    conversation.permit((await request()).id, true, true);
    expect(await request()).toMatchObject({ targets: risky.targets, risk: { level: "high" } });
  });

  it.each([
    ["from zero", [0.25, 0.5, 0, 0.25], 0.75],
    ["on from where it was", [0.25, 0.5, 0, 0.75], 0.75],
  ])("has the whole cost of an agent that restarts and counts %s", async (_how, reports, total) => {
    const { conversation, until } = converse(async ({ onEvent }) => {
      for (const costUsd of reports) onEvent({ type: "usage", usage: { costUsd, inputTokens: 1, outputTokens: 1 } });
    });
    await until("idle");
    expect(conversation.state.usage.costUsd).toBe(total);
  });

  it("withdraws its requests when it is stopped, and can go on", async () => {
    const { conversation, until, request } = converse(async ({ attendant }, prompt) => {
      if (prompt === "Hello.") await attendant?.permit(edit("prd.md"));
    });
    const { id } = await request();
    await conversation.stop();
    expect(conversation.state).toMatchObject({ status: "idle", pending: [], outcome: "cancelled" });
    expect(() => conversation.permit(id, true)).toThrow("No permission request");
    conversation.send("Again.");
    await until("idle");
    expect(conversation.state.outcome).toBe("finished");
  });

  it("shows an agent that has been uninstalled as a failed turn, with the remedy", async () => {
    const runtime = () =>
      Promise.reject(new BmadError("runtime-not-installed", "It is gone.", { hint: "Install it." }));
    const { conversation, until } = converse(async () => {}, { runtime });
    await until("idle");
    expect(conversation.events.at(-1)).toMatchObject({ outcome: "failed", message: "It is gone. Install it." });
  });
});

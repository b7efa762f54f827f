// The cockpit's chat, through the real server's routes and with the real agents.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { identifyProcess } from "../packages/runtimes/src/index.js";
import { runCli, serve } from "./support/cli.js";
import { PRD } from "./support/greeter.js";
import { type Script, startModel } from "./support/model.js";
import { type Agent, createSandbox, type Sandbox } from "./support/sandbox.js";
import { ask, hang, read, refuse, say, shell, write } from "./support/steps.js";

const STREAM = "/projects/project/streams/greeting";

async function openServer(box: Sandbox) {
  const server = await serve(box);
  async function api(path: string, body?: object) {
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    return (
      await fetch(server.url + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })
    ).json();
  }
  const until = (id: string, status: string) =>
    vi.waitFor(
      async () => {
        const conversation = await api(`/conversations/${id}`);
        expect(conversation.status, JSON.stringify(conversation.events.at(-1))).toBe(status);
        return conversation;
      },
      { timeout: 90_000, interval: 100 },
    );
  return { ...server, api, until };
}

async function withStream(agent: Agent, script: Script, files: Record<string, string> = {}) {
  const model = await startModel(script);
  const box = createSandbox({ agents: [agent], model });
  box.write(files);
  box.commit();
  const { worktree } = (await runCli(box, "stream", "create", "greeting", "--json")).json();
  const store = join(box.home, ".bmad-studio/projects/project-greeting");
  return { model, box, store, worktree, ...(await openServer(box)) };
}

describe.each(["claude", "opencode"] as const)("a conversation on %s", (agent) => {
  it("goes from a phase, through a question and permissions, to the phase being complete", async () => {
    const { model, store, worktree, url, token, api, until } = await withStream(agent, ({ system }) => [
      ask("Who is it for?", ["Children", "Adults"]),
      shell("rm -rf notes"),
      write(/Write the PRD at (\S+)\./.exec(system)?.[1] ?? "", PRD),
      say("The PRD is written."),
    ]);
    const heard: { type: string; payload: { event: object } }[] = [];
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws?token=${token}`);
    socket.addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
    onTestFinished(() => socket.close());
    await vi.waitFor(() => expect(heard).not.toEqual([]), { timeout: 30_000 });

    expect(await api("/runtimes")).toMatchObject({ default: agent });
    const { id, ...started } = await api(`${STREAM}/conversations`, { phase: "planning", message: "A greeter." });
    expect(started).toMatchObject({ runtime: agent, agent: "strategist", artifact: "prd", cwd: worktree });

    const next = async () => (await until(id, "waiting")).pending[0];
    const question = await next();
    expect(question).toMatchObject({ type: "question", questions: [{ text: "Who is it for?" }] });
    await api(`/conversations/${id}/questions/${question.id}`, { answers: [["Ship's cooks"]] });
    const removal = await next();
    expect(removal).toMatchObject({ input: { command: "rm -rf notes" }, risk: { level: "high" } });
    await api(`/conversations/${id}/permissions/${removal.id}`, { allow: false });
    const writing = await next();
    expect(writing).toMatchObject({ action: "edit", targets: [join(store, "prd.md")], risk: { level: "low" } });
    await api(`/conversations/${id}/permissions/${writing.id}`, { allow: true });

    const { events, outcome, usage } = await until(id, "idle");
    expect([outcome, usage.costUsd > 0]).toEqual(["finished", true]);
    expect(events.map(({ text = "" }) => text).join("")).toBe("A greeter.The PRD is written.");
    expect(model.requests.at(-1)).toMatchObject({
      system: expect.stringContaining("# Product Strategist"),
      results: [expect.stringContaining("Ship's cooks"), expect.stringContaining("denied"), expect.anything()],
    });
    expect(readFileSync(join(store, "prd.md"), "utf8")).toBe(PRD);
    await vi.waitFor(() => expect(heard.map(({ type }) => type)).toContain("stream:phase-changed"), {
      timeout: 30_000,
    });
    expect(heard.filter(({ type }) => type === "conversation:event").map(({ payload }) => payload.event)).toEqual(
      events,
    );
    expect((await api(`${STREAM}/status`)).phases[1]).toMatchObject({ id: "planning", state: "complete" });
  });

  it("follows the installed BMAD skill, and knows the earlier documents", async () => {
    const skill = ".claude/skills/bmad-architecture/SKILL.md";
    const { model, box, store, api, until } = await withStream(
      agent,
      ({ system }) => [
        read(/read (\S+) and follow it/.exec(system)?.[1] ?? ""),
        read(/- PRD \(ready\): (\S+)/.exec(system)?.[1] ?? ""),
      ],
      { [skill]: "---\nname: bmad-architecture\ndescription: Design it.\n---\nAsk about the tides.\n" },
    );
    box.write({ [join(store, "prd.md")]: PRD });
    const { id, ...started } = await api(`${STREAM}/conversations`, { phase: "solutioning" });
    expect(started).toMatchObject({ skill: "bmad-architecture", agent: null });
    await until(id, "idle");
    expect(model.requests.at(-1)?.results).toEqual([
      expect.stringContaining("the tides"),
      expect.stringContaining("FR1"),
    ]);
  });

  it("shows a retry, can be stopped, and goes on after the agent or the server is killed", async () => {
    const stall = hang();
    let refused = false;
    const { model, box, child, api, until } = await withStream(agent, ({ prompt }) => {
      if (prompt.includes("Carry on")) return [say("Carrying on.")];
      const step = refused ? stall : refuse(500);
      refused = true;
      return [step];
    });
    const stalledOn = (text: string) =>
      vi.waitFor(() => expect(model.requests.slice(1).at(-1)?.prompt).toContain(text), { timeout: 90_000 });
    const lastAgent = async () =>
      (await api(`/conversations/${id}`)).events.findLast(({ type }: { type: string }) => type === "process").process
        .pid;

    const { id } = await api("/projects/project/conversations", { phase: "definition", message: "First." });
    await stalledOn("First.");
    expect(await api(`/conversations/${id}/stop`, {})).toMatchObject({ status: "idle", outcome: "cancelled" });

    await api(`/conversations/${id}/messages`, { text: "Second." });
    await stalledOn("Second.");
    process.kill(await lastAgent(), "SIGKILL");
    expect((await until(id, "idle")).events.at(-1)).toMatchObject({ outcome: "failed", crashed: true });

    await api(`/conversations/${id}/messages`, { text: "Third." });
    await stalledOn("Third.");
    const leftover = await lastAgent();
    child.kill("SIGKILL");

    const restarted = await openServer(box);
    await restarted.api(`/conversations/${id}/messages`, { text: "Carry on." });
    const { events, outcome } = await restarted.until(id, "idle");
    expect(outcome).toBe("finished");
    expect(events).toContainEqual(expect.objectContaining({ type: "retry" }));
    expect(model.requests.at(-1)?.history).toContain("First.");
    expect(identifyProcess(leftover).started).toBe("");
  });
});

it("says what to install when there is no agent", async () => {
  const box = createSandbox();
  const { api } = await openServer(box);
  await api("/projects", { repoPath: box.project });
  const problem = { hint: expect.stringContaining("npm install") };
  expect(await api("/runtimes")).toMatchObject({ default: null, runtimes: [{ problem }, { problem }] });
  expect(await api("/projects/project/conversations", { phase: "definition" })).toMatchObject({ error: problem });
  expect(await api("/conversations")).toEqual({ conversations: [], diagnostics: [] });
});

it.each(["codex", "gemini"] as const)("a conversation on %s writes a stream's PRD, and remembers", async (agent) => {
  let path = "";
  const { model, store, api, until } = await withStream(agent, ({ prompt }) =>
    prompt.includes("Thank you") ? [say("You are welcome.")] : [write(path, PRD), say("The PRD is written.")],
  );
  path = join(store, "prd.md");
  const { id, runtime } = await api(`${STREAM}/conversations`, { phase: "planning", message: "A greeter." });
  expect(runtime).toBe(agent);
  const [writing] = (await until(id, "waiting")).pending;
  await api(`/conversations/${id}/permissions/${writing.id}`, { allow: true });
  expect((await until(id, "idle")).outcome).toBe("finished");
  expect(readFileSync(path, "utf8").trim()).toBe(PRD.trim());

  await api(`/conversations/${id}/messages`, { text: "Thank you" });
  await vi.waitFor(async () => expect(JSON.stringify(await api(`/conversations/${id}`))).toContain("welcome."), 60_000);
  expect(model.requests.at(-1)?.history).toContain("A greeter.");
});

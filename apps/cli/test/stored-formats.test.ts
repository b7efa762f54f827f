// The fixture is what the first release wrote. Users have such files, so never edit it to make a test pass.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as sdk from "@bmad/sdk";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { openContext } from "../../../packages/sdk/src/context/context.js";
import { sandbox } from "./harness.js";

const FIXTURE = join(import.meta.dirname, "fixtures/stored-formats");
const [MERGED_RUN, WAITING_RUN] = ["20260301-100002", "20260301-100047"];

/** Puts the fixture's repositories, project, runs and home folder back, as a user who upgrades would have them. */
function restore() {
  const box = sandbox();
  const text = (path) => readFileSync(join(FIXTURE, path), "utf8").replaceAll("@BASE@", box.base);
  function copy(from, to) {
    for (const path of readdirSync(join(FIXTURE, from), { recursive: true, encoding: "utf8" })) {
      if (!statSync(join(FIXTURE, from, path)).isFile()) continue;
      mkdirSync(dirname(join(to, path)), { recursive: true });
      writeFileSync(join(to, path), text(join(from, path)));
    }
  }

  for (const name of ["project", "team"]) {
    box.git("init", "--quiet", "--initial-branch=main", join(box.base, name));
    const input = text(`${name}.history`);
    execFileSync("git", ["fast-import", "--quiet"], { cwd: join(box.base, name), env: box.env, input });
  }
  copy("project", box.root);
  copy("home", box.home);
  copy("runs", join(box.root, ".git/bmad-swarm/runs"));
  box.write({
    "CLAUDE.md": text("generated/guide.md"),
    ".claude/settings.json": text("generated/settings.json"),
    ".claude/agents/auditor.md": text("generated/auditor.md"),
  });
  box.commit();

  const lines = (path) => text(path).split("\n").filter(Boolean);
  return {
    ...box,
    host: sdk.nodeHost(box.host),
    text,
    data: (path) => parse(text(path)),
    /** Without the format's version, which readers check and drop. */
    record: (path) => {
      const { version: _, ...fields } = JSON.parse(text(path));
      return fields;
    },
    entries: (path) => lines(path).map((line) => JSON.parse(line)),
  };
}

describe("a project of the first release", () => {
  it("has every setting of both swarm.yaml files read", async () => {
    const { host, data } = restore();
    const { config } = await sdk.openProject(host);
    expect(config).toMatchObject(data("project/swarm.yaml"));
    expect(config).toMatchObject(data("home/.bmad/swarm.yaml"));
  });

  it("keeps its own method, its sprint, and approvals and evidence that are still fresh", async () => {
    const { host, data } = restore();
    const { method, phases, artifacts, stories, diagnostics } = await sdk.status(host, {});

    expect([method, phases.map(({ id }) => id)]).toEqual(["regulated", ["definition", "security", "build"]]);
    expect(artifacts.prd.state).toBe("approved");
    expect(stories).toMatchObject([
      { id: "1.1", status: "done", evidence: true, stale: false },
      { id: "1.2", status: "done", evidence: true, stale: false },
      { id: "2.1", status: "backlog" },
      { id: "2.2", status: "backlog" },
    ]);
    expect(diagnostics).toEqual([]);

    const { stored } = await openContext(host);
    const folder = "project/artifacts/implementation";
    expect(stored.approvals).toEqual({ prd: data("project/artifacts/approvals/prd.json") });
    expect(stored.evidence).toEqual({
      1.1: data(`${folder}/evidence/story-1.1.json`),
      1.2: data(`${folder}/evidence/story-1.2.json`),
    });
    expect(stored.proposedDependencies).toEqual(data(`${folder}/dependencies.yaml`).dependencies);
  });

  it("is updated from its swarm.lock and project.yaml, with the pin kept and no file taken for edited", async () => {
    const { host, data, read, text } = restore();

    expect((await sdk.update(host, {})).diagnostics).toEqual([]);

    expect(parse(read("swarm.lock")).sources).toEqual(data("project/swarm.lock").sources);
    expect(parse(read("project.yaml"))).toMatchObject(data("project/project.yaml"));
    expect(read(".claude/agents/auditor.md")).toContain("Count the tools twice.");
    expect(read("overrides/agents/auditor.md")).toBe(text("project/overrides/agents/auditor.md"));
  });

  it("has all that its swarm.lock records taken out again", async () => {
    const { host, read, root } = restore();

    await sdk.remove(host, {});

    expect(read("CLAUDE.md")).toBe("# Our own notes\n");
    expect(read(".claude/settings.json")).toBe('{ "model": "opus" }\n');
    expect([".claude/agents", "project.yaml"].filter((path) => existsSync(join(root, path)))).toEqual([]);
  });

  it("merges an upstream change into its ejected agent, from the saved base", async () => {
    const { host, base, git, read } = restore();
    const inTeam = (...args) => git("-C", join(base, "team"), ...args);
    inTeam("reset", "--hard");
    const upstream = join(base, "team/agents/auditor.md");
    writeFileSync(upstream, readFileSync(upstream, "utf8").replace("Audits loans.", "Audits fines."));
    inTeam("commit", "--all", "--message", "Audit fines");
    await sdk.update(host, { sources: true });

    await sdk.eject(host, { name: "auditor", merge: true });

    expect(read("overrides/agents/auditor.md")).toMatch(/Audits fines\.[^<]*Count the tools twice\./);
  });

  it("has the lines of its earlier scan refreshed, and not kept as edits", async () => {
    const { host, read, write } = restore();
    const path = "artifacts/context/project-context.md";
    expect(read(path)).toContain("Lends tools.");
    write({ "swarm.yaml": read("swarm.yaml").replace("Lends tools.", "Lends ladders.") });

    await sdk.scan(host, {});

    expect(read(path)).toContain("Lends ladders.");
    expect(read(path)).not.toContain("Lends tools.");
  });
});

describe("runs of the first release", () => {
  it("are shown with their attempts, reviews, costs, changes and logs", async () => {
    const { host, entries } = restore();
    const id = MERGED_RUN;

    expect(await sdk.showRun(host, { id })).toMatchObject({
      status: "done",
      merge: { merged: true },
      costUsd: 0.5,
      tasks: [
        { id: "dependencies", state: "done" },
        { id: "story-1.1", state: "done", attempts: 2, setbacks: [{ step: "test" }], review: { verdict: "approve" } },
        { id: "story-1.2", state: "done", attempts: 1, tests: { passed: true } },
      ],
    });
    expect(JSON.stringify(await sdk.taskDiff(host, { id, task: "1.1" }))).toContain("story-1.1.txt");
    expect((await sdk.logs(host, { id, task: "1.1" })).entries).toEqual(entries(`runs/${id}/logs/story-1.1.jsonl`));
  });

  it("go on from the journal, with the answer that waited in the inbox", async () => {
    const { host, git } = restore();
    const mended = { ...host, env: { ...host.env, MENDED: "1" } };

    const run = await sdk.resume(mended, { id: WAITING_RUN, retry: true });

    expect(run).toMatchObject({ status: "done", stories: [{ status: "done" }, { status: "done" }] });
    expect(git("show", `${run.branch}:story-2.1.txt`)).toContain("a month");
  });
});

describe("the store of the first release", () => {
  const STORE = "home/.bmad-studio";

  it("has every field of its settings, projects and streams read", async () => {
    const { host, record } = restore();

    expect(await sdk.readSettings(host, {})).toEqual(record(`${STORE}/config.json`));
    expect(await sdk.listProjects(host, {})).toMatchObject({
      projects: [record(`${STORE}/projects/project/project.json`)],
      diagnostics: [],
    });
    const { phase: _, ...active } = record(`${STORE}/projects/project-fines/stream.json`);
    expect(await sdk.showStream(host, { stream: "fines" })).toMatchObject(active);
    expect(await sdk.showStream(host, { stream: "sms" })).toMatchObject(
      record(`${STORE}/projects/archive/project-sms/stream.json`),
    );
  });

  it("compares a stream with the requirements that it was cut from, and not with today's", async () => {
    const { host, home, read, write, commit } = restore();
    const prd = read("artifacts/planning/prd.md");
    writeFileSync(join(home, ".bmad-studio/projects/project-fines/prd.md"), prd.replace("borrow", "rent"));
    write({ "artifacts/planning/prd.md": prd.replace("list", "browse") });
    commit();

    expect((await sdk.impact(host, { stream: "fines" })).requirements).toMatchObject([{ id: "FR2" }]);
  });

  it("knows a repository that has moved by its marker", async () => {
    const { host, root, base } = restore();
    renameSync(root, join(base, "moved"));

    const { streams } = await sdk.listStreams({ ...host, cwd: join(base, "moved") }, {});

    expect(streams).toMatchObject([{ name: "fines" }]);
  });

  it("has every event of a conversation read", async () => {
    const { host, entries } = restore();
    const [file] = readdirSync(join(FIXTURE, STORE, "conversations"));
    const [{ topic }, ...events] = entries(`${STORE}/conversations/${file}`);
    const conversations = sdk.openConversations(host, { onEvent() {}, onError: expect.unreachable });
    onTestFinished(() => conversations.close());

    const { conversation, summary } = (await conversations.store()).get(file.replace(".jsonl", ""));

    expect(conversation.events).toEqual(events);
    expect(summary()).toMatchObject({ ...topic, status: "idle", outcome: "finished", usage: { costUsd: 0.5 } });
  });
});

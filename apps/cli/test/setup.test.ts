import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { doctor, eject, init, nodeHost, openProject, remove, scan, suggestSettings, uneject, update } from "@bmad/sdk";
import { describe, expect, test } from "vitest";
import { sandbox } from "./harness.js";

const QA = ".claude/agents/qa.md";
const APP = {
  "package.json": JSON.stringify({ name: "shed", scripts: { test: "vitest" }, dependencies: { express: "5" } }),
  "src/app.js": "",
};

function open(files = {}) {
  const box = sandbox(files);
  return { ...box, host: nodeHost(box.host), has: (path) => existsSync(join(box.root, path)) };
}

function contents(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path.slice(root.length), entry.isFile() ? readFileSync(path, "latin1") : null];
  });
  return Object.fromEntries(entries);
}

const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

describe("init", () => {
  test("keeps what the user has, and remove gives it back byte for byte", async () => {
    const box = open({
      ...APP,
      "CLAUDE.md": "\uFEFF# Mine\r\nNo final break",
      ".claude/settings.json": '{\n    "permissions": { "deny": ["Read(.env)"] }\n}',
      ".claude/agents/reviewer.md": "My reviewer",
      "artifacts/context/project-context.md": "# Context\n\nMy notes",
    });
    const before = contents(box.root);
    const { exitCode, json } = await box.cli("init", "--yes", "--scan", "--json");
    expect(exitCode).toBe(0);
    expect(json.changes).toContainEqual({ path: QA, action: "create" });
    expect(json.diagnostics).toMatchObject([
      { code: "name-clash", file: ".claude/agents/reviewer.md", hint: expect.stringContaining("overrides/") },
    ]);
    expect(JSON.parse(box.read(".claude/settings.json"))).toMatchObject({
      permissions: { deny: ["Read(.env)"] },
      hooks: { TaskCompleted: [{}] },
    });
    expect(box.read("artifacts/context/project-context.md")).toMatch(/My notes[\s\S]*Express/);
    expect(JSON.stringify(contents(box.root))).not.toContain(box.base);
    expect((await init(box.host, { scan: true })).changes).toEqual([]);
    expect((await update(box.host, {})).changes).toEqual([]);

    expect(await box.cli("remove")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--yes") });
    expect((await box.cli("remove", "--yes")).exitCode).toBe(0);
    expect(contents(box.root)).toEqual(before);
  });

  test("fills in the commands, and with a scan the stack", async () => {
    const [plain, scanned] = [open(APP), open(APP)];
    await init(plain.host, {});
    await init(scanned.host, { scan: true });
    const { config } = await openProject(plain.host);
    expect([config.run.test, config.stack.framework, config.methodology.quality.require_human_approval]).toEqual([
      expect.stringMatching(/^npm test -- .*BMAD_JUNIT/),
      undefined,
      undefined,
    ]);
    expect((await openProject(scanned.host)).config).toMatchObject({
      project: { name: "shed", type: "api" },
      stack: { framework: "Express" },
    });
  });

  test.each(['a: "b" $& 日本', "x\n# y, [z]", "true"])("keeps the name %j as text", async (name) => {
    const box = open();
    await init(box.host, { answers: { project: { name } } });
    expect((await openProject(box.host)).config.project.name).toBe(name);
    expect(box.read("CLAUDE.md")).toContain(`- Project: ${name.replace("\n", " ")}\n`);
  });

  test("says when a manifest kept it from finding the commands", async () => {
    expect((await init(open({ "package.json": "{," }).host, {})).diagnostics).toMatchObject([{ file: "package.json" }]);
  });

  test("writes examples that are valid once uncommented", async () => {
    const box = open();
    await init(box.host, {});
    box.write({ "swarm.yaml": box.read("swarm.yaml").replace(/^( *)# (?= *[a-z_]+:( |$))/gm, "$1") });
    expect((await openProject(box.host)).config).toMatchObject({
      agents: { reviewer: { model: "opus" } },
      run: { budget_usd: 20 },
    });
  });

  test("takes every template, and names the likely one for a typo", async () => {
    const { host } = open();
    const { templates } = await suggestSettings(host, {});
    expect(templates.length).toBeGreaterThanOrEqual(5);
    for (const { name } of templates) {
      const { changes } = await init(host, { template: name, dryRun: true });
      expect(changes.find(({ path }) => path.endsWith("developer.md")).diff).toContain("## Project Rules");
    }
    expect(readdirSync(host.cwd)).toEqual([]);
    await expect(init(host, { template: "nextapp" })).rejects.toMatchObject({
      kind: "usage",
      hint: expect.stringContaining("next-app?"),
    });
  });

  test("follows a swarm.yaml that is there, and says what it did not apply", async () => {
    const box = open({ "swarm.yaml": "targets: [opencode]\n" });
    expect(codes(await init(box.host, { template: "django" }))).toEqual(["config-kept"]);
    expect([box.has("AGENTS.md"), box.has(".opencode/agents/qa.md"), box.has(".claude")]).toEqual([true, true, false]);
    await remove(box.host, {});
    expect(contents(box.root)).toEqual({ "/swarm.yaml": "targets: [opencode]\n" });
  });

  test("adds no artifact folders to a BMAD project, and refuses the home folder", async () => {
    const box = open({ "_bmad-output/planning-artifacts/prd.md": "# PRD\n\n- FR1: A member can borrow a tool.\n" });
    await init(box.host, {});
    expect(box.has("artifacts")).toBe(false);
    expect(box.read("project.yaml")).toContain("phase: planning");
    await expect(init({ ...box.host, cwd: box.home }, {})).rejects.toMatchObject({ code: "home-folder" });
  });
});

describe("update", () => {
  test("takes turns with others that run at once, so that one does the work and none fails", async () => {
    const box = open();
    await init(box.host, {});
    box.write({ "swarm.yaml": "targets: [opencode]\n" });
    const results = await Promise.all(Array.from({ length: 4 }, () => update(box.host, {})));
    expect(results.filter(({ changes }) => changes.length > 0)).toHaveLength(1);
    expect(results.flatMap(codes)).toEqual([]);
    expect(readdirSync(box.root).filter((name) => name.startsWith("."))).toEqual([".opencode"]);
  });

  test("shows diffs on a dry run, takes out a disabled agent, and keeps an edited one", async () => {
    const box = open();
    await expect(update(box.host, {})).rejects.toMatchObject({ code: "not-initialised" });
    await init(box.host, {});
    box.write({
      "swarm.yaml":
        "agents:\n  qa: {enabled: false}\n  researcher: {enabled: false}\n  developer: {model: opus, extra_rules: [No globals.]}\n",
      [QA]: `mine\n${box.read(QA)}`,
    });
    const before = contents(box.root);
    expect((await box.cli("update", "--dry-run")).stdout).toMatch(/\+model: opus[\s\S]*\+- No globals\./);
    expect(contents(box.root)).toEqual(before);
    expect((await update(box.host, {})).diagnostics).toMatchObject([{ code: "edit-kept", file: QA }]);
    expect([box.has(QA), box.has(".claude/agents/researcher.md")]).toEqual([true, false]);
  });

  test.each([
    ["methodology:\n  phases:\n    implementation:\n      paralel_devs: 3\n", /swarm\.yaml:4.*parallel_devs/s],
    ["agents:\n  reviwer: {model: opus}\n", /swarm\.yaml:2.*reviewer/s],
  ])("writes nothing for %j", async (yaml, expected) => {
    const box = open({ "swarm.yaml": yaml });
    const error = await update(box.host, {}).catch((thrown) => thrown);
    expect(`${error.kind} ${error.message} ${error.hint}`).toMatch(expected);
    expect([error.kind, readdirSync(box.root)]).toEqual(["usage", ["swarm.yaml"]]);
  });

  test("leaves out the user's own agents and settings unless the project opts in", async () => {
    const box = open({
      "../home/.bmad/swarm/agents/qa.md": "Personal prompt",
      "../home/.bmad/swarm.yaml": "agents: {qa: {extra_context: Personal note}}",
    });
    await init(box.host, {});
    expect(box.read(QA)).not.toContain("Personal");
    box.write({ "swarm.yaml": "sources: {personal: true}" });
    await update(box.host, {});
    expect(box.read(QA)).toMatch(/Personal prompt[\s\S]*Personal note/);
  });

  test("moves a pin only on request, and merges that into an ejected agent", async () => {
    const box = open();
    const remote = join(box.base, "remote");
    mkdirSync(join(remote, "swarm/agents"), { recursive: true });
    function publish(text) {
      writeFileSync(join(remote, "swarm/agents/qa.md"), text);
      execFileSync("sh", ["-c", "git init -q && git add -A && git commit -qm change"], { cwd: remote, env: box.env });
    }
    publish("one\n\ntwo\n\nthree\n");
    box.write({ "swarm.yaml": `sources: {remotes: ["git+file://${remote}"]}` });
    const [{ to: pinned }] = (await init(box.host, {})).sources;
    expect(box.read("swarm.lock")).toContain(pinned);
    await eject(box.host, { name: "qa" });
    box.write({ "overrides/agents/qa.md": box.read("overrides/agents/qa.md").replace("\none\n", "\nmine\n") });
    publish("one\n\ntwo\n\ntheirs\n");
    expect(await update(box.host, {})).toMatchObject({ sources: [], diagnostics: [] });
    expect(codes(await doctor(box.host, {}))).toContain("remote-moved");

    const { stdout } = await box.cli("update", "--sources");
    expect(stdout).toMatch(new RegExp(`${pinned.slice(0, 12)} -> \\w{12}\n.*agents/qa.md[\\s\\S]*upstream-changed`));
    expect(box.read(QA)).toContain("mine\n\ntwo\n\nthree");
    await eject(box.host, { name: "qa", merge: true });
    expect(box.read(QA)).toContain("mine\n\ntwo\n\ntheirs");
  });
});

describe("eject", () => {
  test("carries a hand edit into the override, and uneject keeps it in a backup", async () => {
    const box = open();
    await init(box.host, {});
    const generated = box.read(QA);
    box.write({ [QA]: `${generated}\n\n- My rule\n` });
    expect(await box.cli("eject", "agent", "QA", "--json")).toMatchObject({ exitCode: 0, json: { diagnostics: [] } });
    box.write({ "overrides/agents/qa.md": `${box.read("overrides/agents/qa.md")}- Another\n` });
    expect(codes(await update(box.host, {}))).toEqual([]);
    expect(box.read(QA)).toContain("- My rule\n- Another\n");

    const { changes, diagnostics } = await uneject(box.host, { name: "qa" });
    expect(box.read(changes[0].path)).toContain("- My rule");
    expect([box.read(QA), diagnostics]).toEqual([generated, []]);
  });

  test("refuses a name that is not on the team, or not ejected", async () => {
    const { host } = open();
    await expect(eject(host, { name: "reviwer" })).rejects.toMatchObject({
      kind: "not-found",
      hint: "Did you mean reviewer?",
    });
    await expect(uneject(host, { name: "qa" })).rejects.toMatchObject({ code: "not-ejected" });
  });
});

test("scan needs no init, prefers swarm.yaml to its guesses, and changes nothing the second time", async () => {
  const box = open({ ...APP, "swarm.yaml": "project: {name: Toolshed}\nrun: {test: make check}" });
  box.commit("Start the shed");
  expect((await box.cli("scan")).stdout).toContain("created  artifacts/context/project-context.md");
  expect(box.read("artifacts/context/project-context.md")).toMatch(/Toolshed[\s\S]*make check[\s\S]*Start the shed/);
  expect((await scan(box.host, {})).changes).toEqual([]);
});

describe("doctor", () => {
  const statuses = ({ checks }) => checks.map(({ name, status }) => `${name} ${status}`).join(", ");

  test("passes a sound project, and gives a remedy for each fault", async () => {
    const box = open({ "swarm.yaml": "run: {runtime: command, command: [sh], test: exit 0}" });
    writeFileSync(join(box.bin, "bmad-swarm"), "", { mode: 0o755 });
    await init(box.host, {});
    box.commit();
    expect(statuses(await doctor(box.host, {}))).toBe(
      "git ok, config ok, runtimes ok, sandbox skipped, remotes skipped, hooks ok, drift ok, preflight ok",
    );

    box.write({ "swarm.yaml": "run: {runtime: claude}", ".claude/settings.json": "{}" });
    rmSync(join(box.root, ".git"), { recursive: true });
    const before = contents(box.root);
    const { exitCode, json } = await box.cli("doctor", "--quick", "--json");
    expect(statuses(json)).toBe(
      "git warning, config warning, runtimes error, sandbox skipped, remotes skipped, hooks error, drift warning",
    );
    expect([exitCode, json.diagnostics.filter(({ hint }) => !hint)]).toEqual([1, []]);
    expect(contents(box.root)).toEqual(before);
  });

  test("goes on past a broken configuration, a missing git and a lost remote", async () => {
    const box = open({ "swarm.yaml": "runn: {}" });
    expect(statuses(await doctor({ ...box.host, env: { PATH: box.home } }, {}))).toMatch(
      /^git error, config error, runtimes skipped/,
    );
    box.write({ "swarm.yaml": `sources: {remotes: ["git+file://${box.base}/gone"]}` });
    expect(statuses(await doctor(box.host, {}))).toContain("remotes error");
  });
});

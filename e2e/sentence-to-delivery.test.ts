// The whole job with real agents. The model is scripted; their tools, git, the tests and the gates are real.
import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { runCli } from "./support/cli.js";
import { ARCHITECTURE, epic, filesOf, NEW_REQUIREMENT, PRD, STORIES } from "./support/greeter.js";
import { type Script, type Step, startModel } from "./support/model.js";
import { createSandbox } from "./support/sandbox.js";
import { answer, read, refuse, say, shell, write } from "./support/steps.js";

const FIRST = "Build a library that greets hotel guests";
const SECOND = "Add a birthday wish";
const LOW = { scope: "low", clarity: "low", risk: "low", codebase: "low", dependencies: "low" };
const EPICS = `# Greeter Epics\n${epic(1, "Greet guests")}`;

const DOCUMENTS: Record<string, [first: string, second: string]> = {
  PRD: [PRD, PRD + NEW_REQUIREMENT],
  architecture: [ARCHITECTURE, `${ARCHITECTURE}\n## Birthdays\n\n\`birthday.js\` words the wish (FR4).\n`],
  epics: [EPICS, EPICS + epic(2, "Mark birthdays")],
};

/** Holds each caller until `count` have arrived, so a test that passes has had them at work together. */
function meeting(count: number) {
  const { promise, resolve } = Promise.withResolvers<void>();
  const arrived = new Set<string>();
  return (name: string, step: Step): Step =>
    async (request) => {
      if (arrived.add(name).size === count) resolve();
      await promise;
      return step(request);
    };
}

/** Plays every role, going only by the brief. */
function team(): Script {
  const together = meeting(2);
  return ({ prompt }) => {
    const task = /## Your task\n\n(.*)/.exec(prompt)?.[1] ?? "";
    const path = / in (\S+\.md)/.exec(task)?.[1] ?? "";
    if (task.includes("rate its five factors")) {
      return [answer({ ...LOW, scope: "medium", entry: prompt.includes(SECOND) ? "feature" : "requirements" })];
    }
    if (task.startsWith("Review")) {
      const criteria = [{ id: "AC1", tests: STORIES.map(({ name }) => name) }];
      return [shell("npm test"), answer({ verdict: "approve", findings: [], criteria })];
    }

    const [first, second] = DOCUMENTS[/the (\w+) in /.exec(task)?.[1] ?? ""] ?? [];
    if (first && second) return task.startsWith("Add") ? [read(path), write(path, second)] : [write(path, first)];

    const story = STORIES.find(({ id }) => task.startsWith("Build") && new RegExp(`^# .*${id}`, "m").test(prompt));
    if (story) {
      const test = ["1.2", "1.3"].includes(story.id) ? together(story.id, shell("npm test")) : shell("npm test");
      const writes = Object.entries(filesOf(story)).map(([file, text]) => write(file, text));
      return [...writes, test, say(`${story.name} is in src/.`)];
    }
    const report = "# Report\n\nEvery story's test was run with npm test, and each one passed at the first attempt.\n";
    return path ? [shell("npm test"), shell(`printf '%s' "${report}" > ${path}`)] : [refuse(400)];
  };
}

describe.each(["claude", "opencode"] as const)("with %s", (agent) => {
  it("one sentence becomes a tested product on main, and a second adds to it", { timeout: 600_000 }, async () => {
    const model = await startModel(team());
    const box = createSandbox({ agents: [agent], model });
    async function cli(exitCode: number, ...args: string[]) {
      const result = await runCli(box, ...args, "--json");
      expect(result.exitCode, result.stderr + result.stdout).toBe(exitCode);
      return result.json();
    }
    const passingTests = () =>
      execFileSync("node", ["--test", "--test-reporter=tap"], {
        cwd: box.project,
        env: box.env,
        encoding: "utf8",
      }).match(/^ok /gm);
    const done = (...ids: string[]) => ({
      status: "done",
      stories: ids.map((id) => ({ id, status: "done", proof: "proven" })),
    });

    expect(await cli(3, "run", FIRST, "--merge")).toMatchObject({
      status: "waiting",
      decisions: [{ id: "approve-prd" }],
    });
    expect(model.requests.filter(({ prompt }) => prompt.includes("Write the architecture"))).toEqual([]);
    await cli(0, "decide", "--approve");
    expect(await cli(3, "resume")).toMatchObject({ decisions: [{ id: "approve-architecture" }] });
    await cli(0, "decide", "--approve");
    expect(await cli(0, "resume")).toMatchObject(done("1.1", "1.2", "1.3"));
    expect([box.git("branch", "--show-current"), box.git("status", "--short")]).toEqual(["main", ""]);
    expect(passingTests()).toHaveLength(3);

    const before = model.requests.length;
    await cli(3, "run", SECOND, "--merge");
    await cli(0, "decide", "--approve");
    expect(await cli(0, "resume")).toMatchObject(done("2.1"));
    expect(passingTests()).toHaveLength(4);
    expect(model.requests.slice(before).filter(({ prompt }) => /^# .*Story 1\./m.test(prompt))).toEqual([]);
    expect(await cli(0, "status")).toMatchObject({
      artifacts: { prd: { state: "approved" } },
      counts: { requirements: 4, epics: 2, stories: 4 },
      sprint: { total: 4, done: 4 },
    });
    await cli(0, "check");
    // The default permissions were enough, and the agents could run the tests themselves.
    const results = model.requests.flatMap((request) => request.results).join("\n");
    expect(results).not.toMatch(/not permitted|tool_use_error/);
    expect(results).toMatch(/pass 4/);
    expect(box.git("worktree", "list").split("\n")).toHaveLength(1);
  });

  it("a bad key stops the run at once, and says how to sign in", async () => {
    const model = await startModel([refuse(401)]);
    const box = createSandbox({ agents: [agent], model });
    box.write({
      "artifacts/planning/prd.md": PRD,
      "artifacts/planning/epics.md": EPICS.replaceAll("Story 1.1\n", "None\n"),
      "swarm.yaml":
        'methodology: {quality: {require_proof: false}, phases: {implementation: {parallel_devs: 1}}}\nrun: {test: "true"}\n',
    });
    box.commit();
    const { exitCode, stdout, stderr } = await runCli(box, "run");
    expect([exitCode, stdout + stderr]).toEqual([1, expect.stringMatching(/sign in/i)]);
    // Three independent stories have three attempts each, and only the first of the nine was made.
    expect(new Set(model.requests.map(({ prompt }) => /^# .*Story (\S+)/m.exec(prompt)?.[1])).size).toBe(1);
    expect(model.requests.length).toBeLessThan(4);
  });
});

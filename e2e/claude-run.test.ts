import { expect, it } from "vitest";
import { runCli } from "./support/cli.js";
import { copyExample, recordedFiles, writeAll } from "./support/example.js";
import { type Script, startModel } from "./support/model.js";
import { createSandbox } from "./support/sandbox.js";
import { answer, say, shell, write } from "./support/steps.js";

const team: Script = ({ prompt, history, system }) => {
  if (system.includes("# Reviewer") && !prompt.includes("Write a short retrospective")) {
    // As a model would, it reads the tests' names in its brief. The recording has one for each criterion, in order.
    const tests = [...prompt.matchAll(/^- "(.+)": (?:needs|kills|fails|runs)/gm)].map(([, id]) => id);
    const criteria = tests.map((id, at) => ({ id: `AC${at + 1}`, tests: [id] }));
    return [shell("git status --short"), answer({ verdict: "approve", findings: [], criteria })];
  }
  const report = /artifacts\/reviews\/[\w-]+\.md/.exec(prompt)?.[0];
  const story = /^# Story (\d\.\d)/m.exec(history)?.[1];
  if (!story) return [write(report ?? "", "# Report\n\nThe five stories work together.\n"), say("Reported.")];
  const attempt = prompt.includes("Why the last attempt was sent back") ? 2 : 1;
  return [...writeAll(recordedFiles(story, attempt)), shell("node --test"), say(`Built story ${story}.`)];
};

it("Claude Code builds and reviews the example through run, with its own tools", { timeout: 600_000 }, async () => {
  const model = await startModel(team);
  const box = createSandbox({ agents: ["claude"], model });
  copyExample(box);
  // With the hooks installed, to show that they stand aside.
  await runCli(box, "init", "--yes");
  box.commit();

  const { json, exitCode, stderr } = await runCli(box, "run", "--json");
  expect(exitCode, stderr).toBe(0);
  const { stories, branch, costUsd } = json();
  expect(stories).toMatchObject(
    ["1.1", "1.2", "1.3", "2.1", "2.2"].map((id) => ({ id, status: "done", proof: "proven" })),
  );
  expect(costUsd).toBeGreaterThan(0);
  expect(box.git("show", `${branch}:src/split.js`)).toBe(recordedFiles("1.2", 2)["src/split.js"]?.trim());
  expect(box.git("status", "--short")).toBe("");

  const seenBy = (role: string) =>
    model.requests.filter(({ system }) => system.includes(role)).flatMap(({ results }) => results);
  expect(seenBy("# Developer")).toContainEqual(expect.stringContaining("prints the payments for a trip"));
  const reviews = model.requests.filter(({ prompt, results }) => /^# Review: Story/m.test(prompt) && !results.length);
  expect(reviews).toHaveLength(6);
  // A story that is sent back goes on in its session, and is told only why.
  const sentBack = model.requests.find(({ history }) => /^# Story 1\.3.*checks no result/ms.test(history));
  expect(sentBack?.prompt).toMatch(/^(?![^]*# Story 1\.3)[^]*checks no result/);
});

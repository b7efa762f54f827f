import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { type Script, startModel } from "../support/model.js";
import { createReferenceApp } from "../support/reference-app.js";
import { answer, read, say, shell, write } from "../support/steps.js";
import { routeNeverRegistered, scenarioFile } from "./faults.js";

const MIGRATIONS = resolve(import.meta.dirname, "../reference-app/stories/1.2/backend/migrations");
const [MIGRATION = ""] = readdirSync(MIGRATIONS);

const writeAll = (files: Record<string, string>) =>
  Object.entries(files).flatMap(([path, text]) => (text ? write(path, text) : []));

const team: Script = ({ prompt, system }) => {
  const report = /in (\S+\/(?:test-report|retrospective)\S+\.md)/.exec(prompt)?.[1] ?? "";
  const reported = write(report, "# Report\n\nEquipment was tried through the API.\n");
  if (system.includes("# QA Engineer")) {
    const round = prompt.includes("add a scenario with a new title") ? 2 : 1;
    // Each round has a file of its own, since Claude Code overwrites only a file that it has read.
    const [file = ""] = Object.values(scenarioFile(1, 1, [{ rounds: routeNeverRegistered.rounds.slice(round - 1) }]));
    const tryThem = /To try them, as we will: `(.+?)`/.exec(prompt)?.[1] ?? "";
    const steps = [write(`e2e/qa-scenarios/round-${round}.scenario.mjs`, file), shell(tryThem)];
    return [...steps, ...(round === 1 ? [reported] : []), answer({ verdict: "approve", findings: [] })];
  }
  if (prompt.includes("Write a short retrospective")) return [reported, say("Written.")];
  if (system.includes("# Reviewer")) {
    const tests = [...prompt.matchAll(/^- "(.+)": (?:needs|kills|fails|runs)/gm)].map(([, id]) => id);
    const picture = /The page \/, with this work: (\S+)/.exec(prompt)?.[1];
    const criteria = ["AC1", "AC2"].map((id) => ({ id, tests }));
    return [...(picture ? [read(picture)] : []), answer({ verdict: "approve", findings: [], criteria })];
  }
  if (prompt.includes("## The defects")) return [...writeAll(routeNeverRegistered.fix), say("Registered the route.")];
  const migration = { [`backend/migrations/${MIGRATION}`]: readFileSync(join(MIGRATIONS, MIGRATION), "utf8") };
  return [...writeAll({ ...migration, ...routeNeverRegistered.story }), say("Built.")];
};

it("Claude Code, as QA, catches a route that was never registered, and mends it", { timeout: 600_000 }, async () => {
  const model = await startModel(team);
  const app = createReferenceApp({ agents: ["claude"], model, delivery: true, browser: true });
  await runCli(app, "init", "--yes");
  app.commit();

  const { json, exitCode, stderr } = await runCli(app, "run", "--story", "1.2", "--runtime", "claude", "--json");
  expect(exitCode, stderr).toBe(0);
  expect(json().stories).toMatchObject([{ id: "1.2", status: "done", acceptance: "passed" }]);

  const seenBy = (role: string) =>
    model.requests.filter(({ system }) => system.includes(role)).flatMap(({ results }) => results);
  expect(seenBy("# QA Engineer")).toContainEqual(expect.stringMatching(/Received: 404[^]*1 failed/));
  expect(seenBy("# QA Engineer")).toContainEqual(expect.stringContaining("2 passed"));
  expect(model.requests.some(({ prompt }) => /## The defects[^]*1\.2 AC1 fails[^]*404/.test(prompt))).toBe(true);
  const { entries } = (await runCli(app, "logs", "story-1.2", "--json")).json();
  const results = entries.filter(
    ({ step, type }: Record<string, string>) => step === "review" && type === "tool-result",
  );
  expect(JSON.stringify(entries)).toMatch(/\.files\/\w+\.png/);
  expect(results[0]).toMatchObject({ failed: false });
});

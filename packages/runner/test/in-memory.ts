// Gates judge two commits that are only objects, with functions for commands, so that a rule needs no git and no process.
import { loadParser } from "@bmad/syntax";
import { createTwoFilesPatch } from "diff";
import { judgeSteps } from "../src/driver/reruns.js";

export const STORY = { id: "story-1.2", kind: "story", story: "1.2", title: "Sum", reviewer: "reviewer" };
export const APPROVAL = { verdict: "approve", findings: [] };

/** What a linter gives that prints a line for each finding. */
export const findings = (lines) => ({ exitCode: lines.length > 0 ? 1 : 0, output: lines.join("\n") });

/** What a test runner gives. `outcomes` says of each test whether it passes. */
export function report(outcomes, exitCode = Object.values(outcomes).every(Boolean) ? 0 : 1) {
  const cases = Object.entries(outcomes).map(
    ([name, passes]) => `<testcase name="${name}">${passes ? "" : '<failure message="assert 1"/>'}</testcase>`,
  );
  return { exitCode, reports: [`<testsuite>${cases.join("")}</testsuite>`] };
}

const isIn = (path, places) => places.some((place) => path === place || path.startsWith(`${place}/`));
const filter = (files, keep) => Object.fromEntries(Object.entries(files).filter(([path]) => keep(path)));

/** `edits` are the work, in which `null` deletes. `programs` maps each command to a function of the files. */
export function inMemory({ base = {}, edits = {}, programs = {}, settings = {}, ...rest }) {
  const commits = { base, head: filter({ ...base, ...edits }, (path) => edits[path] !== null) };
  const paths = Object.keys(edits);
  const ran = [];
  const change = {
    task: STORY,
    settings,
    commands: programs.test ? { test: "test" } : {},
    protection: {},
    base: "base",
    commit: "head",
    files: paths.map((path) => ({
      path,
      fullPath: path,
      mode: "100644",
      change: edits[path] === null ? "deleted" : path in base ? "modified" : "added",
    })),
    patch: paths
      .map((path) => createTwoFilesPatch(`a/${path}`, `b/${path}`, base[path] ?? "", edits[path] ?? ""))
      .join(""),
    facts: {},
    stored: { plan: { stories: [{ id: "1.2", title: "Sum", criteria: ["Adds"] }] }, evidence: {} },
    scratch: "/scratch",
    ...rest,
  };

  async function run({ type, key, commit, paths: wanted, overlay = {}, command }) {
    if (type === "tools") return { tools: { parse: await loadParser(wanted), paths: wanted, confined: true } };
    let files = commits[commit];
    if (type === "read") return { files: { [key]: filter(files, (path) => wanted.includes(path)) } };
    for (const { from, paths: taken } of overlay.take ?? []) {
      files = { ...filter(files, (path) => !isIn(path, taken)), ...filter(commits[from], (path) => isIn(path, taken)) };
    }
    files = filter(files, (path) => !isIn(path, overlay.remove ?? []));
    for (const { path, text } of overlay.files ?? []) files[path] = text;
    ran.push(key);
    const result = { output: "", reports: [], ms: 1, timedOut: false, ...programs[command](files) };
    return { commands: { [key]: { ...result, failure: result.exitCode === 0 ? undefined : `${command} failed.` } } };
  }

  return { change, run, ran, judge: async (...steps) => (await judgeSteps(steps, change, run)).verdict };
}

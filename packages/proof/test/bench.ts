import { loadParser } from "@bmad/syntax";
import { measureCited, measureProof } from "../src/index.js";

export const parse = await loadParser(["js", "ts", "tsx", "py", "go", "rs", "java", "cs"].map((each) => `a.${each}`));

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** A result with a report. Each test is "passed", "skipped", or the message with which it fails. */
export function reported(tests, exitCode) {
  const cases = Object.entries(tests).map(([name, outcome]) => {
    const inside = { passed: "", skipped: "<skipped/>" }[outcome] ?? `<failure message="${escaped(outcome)}"/>`;
    return `<testcase classname="test" name="${escaped(name)}">${inside}</testcase>`;
  });
  const report = `<testsuites>${cases.join("")}</testsuites>`;
  return { exitCode: exitCode ?? Number(report.includes("<failure")), output: "", reports: [report] };
}

/** `files` gives each path its text before and after. */
export function changeOf(files, commands = { test: "npm test", testFiles: 'node --test "$@"' }) {
  const changed = Object.entries(files).map(([path, [before, after]]) => {
    const change = before === undefined ? "added" : after === undefined ? "deleted" : "modified";
    return { path, change, before, after };
  });
  return { base: "base", head: "head", files: changed, commands, parse, confined: true };
}

/** Carries a measurement through, with `run` for each test run. */
export function measureWith(change, run, answer) {
  const [results, runs] = [{}, []];
  const settle = (step) => {
    for (let next = step(); ; next = step()) {
      if (next.facts) return next.facts;
      for (const each of next.runs) {
        const name = each.key.replace(/^suite:/, "").split(":")[0];
        runs.push({ ...each, name });
        results[each.key] = run(each, name);
        if (!results[each.key]) throw new Error(`No result for ${name}`);
      }
    }
  };
  const first = settle(() => measureProof(change, results));
  const facts = answer ? settle(() => measureCited(change, JSON.parse(JSON.stringify(first)), answer, results)) : first;
  return { facts, runs: runs.slice(2) };
}

const EVERY_PROBE = Array.from({ length: 300 }, (_, id) => `${id}\t\n`).join("");

/**
 * Measures with made-up results, by the name of the run: base, head, before, old, mutants-1... or mutants for any. Unless told
 * otherwise, the tests run all the code and kill no mutant.
 */
export function measure(change, given, answer) {
  const probes = { ...given.head, reports: [...given.head.reports, EVERY_PROBE] };
  const all = { probes, alone: given.head, mutants: given.head, ...given };
  return measureWith(
    change,
    (_, name) => all[name] ?? all[name.replace(/^(again|cited)-/, "").replace(/-.*/, "")],
    answer,
  );
}

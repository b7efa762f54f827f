import { measureCited, measureProof } from "../src/index.js";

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
  return { base: "base", head: "head", files: changed, commands };
}

/** Measures with made-up results, by the name of the run: base, head, before, old, after, break-0... or break for any. */
export function measure(change, given, answer) {
  const [results, runs] = [{}, []];
  const settle = (step) => {
    for (let next = step(); ; next = step()) {
      if (next.facts) return next.facts;
      for (const run of next.runs) {
        const name = run.key.replace(/^suite:/, "").split(":")[0];
        runs.push({ ...run, name });
        results[run.key] = given[name] ?? given[name.replace(/^again-/, "").replace(/-.*/, "")];
        if (!results[run.key]) throw new Error(`No result for ${name}`);
      }
    }
  };
  const first = settle(() => measureProof(change, results));
  const facts = answer ? settle(() => measureCited(change, JSON.parse(JSON.stringify(first)), answer, results)) : first;
  return { facts, runs: runs.slice(2) };
}

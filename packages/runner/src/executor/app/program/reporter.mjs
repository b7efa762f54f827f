// Playwright's own reports leave out a test's steps, which say whether it asserted anything and what it did.
import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { keepFile } from "./keep.mjs";

const MAX_STEPS = 40;
const MAX_TEXT = 2000;

const plain = (text = "") => stripVTControlCharacters(text).slice(0, MAX_TEXT);

export default class Reporter {
  scenarios = [];
  loadErrors = [];

  onError({ message, value }) {
    this.loadErrors.push(plain(message ?? value));
  }

  onTestEnd(test, { status, steps, errors, attachments }) {
    const done = flatten(steps);
    const read = (name) => {
      const path = attachments.findLast((each) => each.name === name)?.path;
      return path && readFileSync(path);
    };
    const [picture, trace, context] = ["screenshot", "trace", "error-context"].map(read);
    this.scenarios.push({
      file: relative(process.cwd(), test.location.file),
      line: test.location.line,
      // The first three name the run, the project and the file.
      titles: test.titlePath().slice(3),
      status: test.expectedStatus !== "passed" || status === "skipped" ? "skipped" : status,
      assertions: done.filter(({ category }) => category === "expect").length,
      actions: done.filter(({ category }) => category === "pw:api").length,
      steps: done.slice(-MAX_STEPS).map(({ title, subtitle }) => plain([title, subtitle].filter(Boolean).join(" "))),
      error: plain(errors.map(({ message, value }) => message ?? value).join("\n\n")),
      page: plain(/```yaml\n([^]*?)```/.exec(context ?? "")?.[1]),
      picture: picture && keepFile(picture, "png"),
      trace: trace && keepFile(trace, "zip"),
    });
  }

  onEnd() {
    const { scenarios, loadErrors } = this;
    writeFileSync(new URL("scenarios.json", import.meta.url), JSON.stringify({ scenarios, loadErrors }));
  }

  printsToStdio() {
    return false;
  }
}

/** What the scenario itself did. Starting a browser is a fixture's step. */
function flatten(steps) {
  return steps.flatMap((step) => {
    if (step.category === "fixture") return [];
    return step.category === "expect" || step.category === "pw:api" ? [step] : flatten(step.steps);
  });
}

import { bullets, fenced } from "@bmad/planner";
import { classifyFile } from "@bmad/proof";
import type { PagePicture } from "../../engine/acceptance.js";
import { kindOf } from "../../engine/kinds.js";
import { type Gate, type GateJob, PASSED, type TaskChange, type Verdict } from "../gate.js";
import { failureOf } from "../tests.js";
import { type AppReport, appCommand, appReport, NO_BROWSER_HINT, type PageVisit } from "./app-use.js";

interface Problem {
  /** The same on two commits for the same trouble, whatever its words. */
  key: string;
  text: string;
}

const NOT_STARTED = "start";

/** The app starts, and each of its paths answers and shows a sound page, as far as it did without the work. */
export const alive: Gate = {
  name: "app",
  steps: ["test", "merge"],
  judge(change, { commands: results }) {
    const { app, commands, commit, base } = change;
    if (!app || !mayAffectApp(change)) return PASSED;
    const visit = (key: string, label: string, at: string): { needs: GateJob[] } => {
      const request = { label, commit: at, setup: commands.setup, ...appCommand({ app, purpose: "visit" }) };
      return { needs: [{ type: "command", key, reuse: at === base, ...request }] };
    };
    if (!results.app) return visit("app", "The app", commit);
    const report = appReport(results.app);
    if (problemsOf(report).length === 0) return passed(report, []);

    const onBase = results["app on base"];
    if (!onBase) return visit("app on base", "The app, without the work", base);
    const old = new Set(problemsOf(appReport(onBase)).map(({ key }) => key));
    const isNew = ({ key }: Problem): boolean => !old.has(key) && !old.has(NOT_STARTED);
    const problems = problemsOf(report).filter(isNew);
    const [problem] = problems;
    if (!problem) return passed(report, excuses(report));
    return {
      passed: false,
      code: "app-broken",
      reason: `The app no longer works. ${problem.text.split("\n")[0]}`,
      detail: [
        bullets(problems.map(({ text }) => text)),
        `It was started, on empty services, with:\n\n${fenced([app.api?.start, app.start].filter(Boolean).join("\n"), "sh")}`,
        report.log && `It printed:\n\n${fenced(report.log)}`,
      ]
        .filter(Boolean)
        .join("\n\n"),
      hint: "Mend it. If a path is meant to go, take it out of `run.app.paths` in swarm.yaml.",
      failure: failureOf(
        "app",
        results.app,
        problems.map(({ key }) => key),
        false,
      ),
      facts: { pages: picturesOf(report) },
    };
  },
};

function mayAffectApp({ task, files }: TaskChange): boolean {
  const isInert = (path: string): boolean => /^(test|document|expected-output)$/.test(classifyFile(path));
  return kindOf(task).edits === "code" && (files.length === 0 || !files.every(({ path }) => isInert(path)));
}

function problemsOf({ notStarted, pages }: AppReport): Problem[] {
  if (notStarted !== undefined) return [{ key: NOT_STARTED, text: `It does not start: ${notStarted}` }];
  return pages.flatMap((page) =>
    troublesOf(page).map(([kind, text]) => ({ key: `${page.path} ${kind}`, text: `${page.path} ${text}` })),
  );
}

function troublesOf({ status = 0, noAnswer, seen }: PageVisit): [kind: string, text: string][] {
  if (noAnswer !== undefined) return [["silent", `does not answer: ${noAnswer}`]];
  // A page that asks for a sign-in has answered.
  if (status >= 400 && status !== 401 && status !== 403) {
    return [[status >= 500 ? "fails" : "missing", `answers ${status}.`]];
  }
  if (!seen) return [];
  // Numbers in an error are mostly lines, ports and hashes, which differ between commits.
  const each = (texts: string[], lead: string): [string, string][] =>
    texts.map((text) => [text.replace(/\b[\da-f]*\d[\da-f]*\b/g, "0"), `${lead}: ${text}`]);
  return [
    ...each(seen.errors, "throws an uncaught error"),
    ...(seen.overlay === undefined ? [] : [["overlay", `shows an error overlay: ${seen.overlay}`] as [string, string]]),
    ...each(seen.failedRequests, "makes a request that fails"),
    ...(seen.text === "" ? [["blank", "is blank."] as [string, string]] : []),
  ];
}

/** An API that has nothing at its root is in order, and worth no warning. */
function worthTelling(report: AppReport): Problem[] {
  return problemsOf(report).filter(({ key }) => key !== "/ missing");
}

export function describeProblems(report: AppReport): string[] {
  return worthTelling(report).map(({ text }) => text.split("\n", 1).join(""));
}

function excuses(report: AppReport): string[] {
  return worthTelling(report).map(({ key, text }) =>
    key === NOT_STARTED
      ? `The app was not checked, since it does not start without the work either: ${report.notStarted} Correct \`run.app\` in swarm.yaml.`
      : `The app's ${text.split("\n")[0]} It did not work before either, so that was not required.`,
  );
}

function passed(report: AppReport, excused: string[]): Verdict {
  const { noBrowser } = report;
  const unseen =
    noBrowser === undefined
      ? []
      : [`The app's pages were not opened in a browser. ${noBrowser.split("\n")[0] || NO_BROWSER_HINT}`];
  const warnings = [...excused, ...unseen];
  return {
    passed: true,
    facts: { pages: picturesOf(report), ...(warnings.length > 0 && { warnings }) },
    diagnostics: warnings.map((message) => ({ code: "app-not-checked", severity: "warning", message })),
  };
}

function picturesOf({ pages }: AppReport): PagePicture[] {
  return pages.flatMap(({ path, seen }) => (seen?.picture ? { path, picture: seen.picture } : []));
}

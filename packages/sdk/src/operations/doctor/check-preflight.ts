import { type Diagnostic, isBmadError, listSome, toDiagnostic } from "@bmad/core";
import { preflightRun, type RunControls } from "@bmad/runner";
import { settingsOf } from "../../config/run-options.js";
import { loadOwnPlan } from "../../context/context.js";
import type { Host } from "../../context/host.js";
import type { Project } from "../../context/project.js";
import { withRunner } from "../../context/runs/with-runner.js";
import { type Findings, warning } from "./findings.js";

function needsAgent(why: string): Diagnostic {
  const hint = "To save that call, mend the cause, or correct run.setup or run.test in swarm.yaml.";
  return warning("commands-fall-short", `${why}, so a run would have an agent work out the commands.`, hint);
}

const NO_TESTS = warning(
  "no-passing-tests",
  "The project has no tests that run, so a run's first task would set them up.",
  "If it has some, set run.test in swarm.yaml.",
);

/** Sets the project up in a fresh checkout and runs its tests, as a run does before its first agent. Then it starts the app. */
export async function checkPreflight(host: Host, project: Project, controls: RunControls = {}): Promise<Findings> {
  const settings = settingsOf(project.config, (await loadOwnPlan(host, project)).pinned);
  const found: Diagnostic[] = [];
  const { signal, onNotice } = controls;
  try {
    const { commit, greenfield, failingTests, failingChecks, app } = await withRunner(
      host,
      project,
      { signal, onNotice },
      (runner) => preflightRun(runner, settings, (why) => found.push(needsAgent(why))),
    );
    if (greenfield && found.length === 0) found.push(NO_TESTS);
    if (failingTests.length > 0) {
      const message = `These tests fail already, and no story is charged for them: ${listSome(failingTests)}.`;
      found.push(
        warning("failing-tests", message, 'Mend them, as with: bmad-swarm run --entry bug "fix the failing tests"'),
      );
    }
    if (failingChecks.length > 0) {
      const message = ["These checks fail already, so only a story's new findings count.", ...failingChecks].join("\n");
      found.push(warning("failing-checks", message, "Mend them, or take them out of run.checks in swarm.yaml."));
    }
    if (app && app.problems.length > 0) {
      const message = ["The app does not work yet, and no story is charged for that.", ...app.problems, ...app.log];
      const hint = "Correct run.app in swarm.yaml, or give the app its settings with run.copy or run.env.";
      found.push(warning("app-broken", message.join("\n"), hint));
    }
    const summary = `a run would start from ${commit.slice(0, 7)}${app?.problems.length === 0 ? ", and the app works" : ""}`;
    return { summary, diagnostics: found };
  } catch (error) {
    if (!isBmadError(error) || error.code === "cancelled") throw error;

    return { summary: "", diagnostics: [...found, toDiagnostic(error)] };
  }
}

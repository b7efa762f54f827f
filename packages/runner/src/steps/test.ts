import { fenced } from "@bmad/planner";
import { detectCommands } from "@bmad/scanner";
import { filesAt } from "../plans.js";
import { jobFor } from "./call-agent.js";
import type { StepFunction } from "./outcome.js";

export const test: StepFunction = async (run, task) => {
  const job = jobFor(run, task);
  if (run.spec.greenfield) {
    const { fs, root } = await filesAt(run.site, job.commit);
    const detected = await detectCommands(fs, root);
    job.commands = { setup: run.settings.setup ?? detected.setup, test: run.settings.test ?? detected.test };
  }
  const { commands } = job;
  if (commands.test === undefined) {
    return {
      type: "failed",
      reason: "It set up no test command.",
      detail: "Add the stack's usual one, such as a `test` script in package.json.",
    };
  }
  const failure = await run.worker.runTests(job, run.watch(task.id));
  if (run.signal.aborted) return { type: "paused" };
  const tests = { command: commands.test, passed: !failure };
  if (failure) {
    return { type: "failed", reason: failure.reason, detail: fenced(failure.output), facts: { tests, commands: {} } };
  }
  return { type: "passed", facts: { tests, commands } };
};

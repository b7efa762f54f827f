// What the project's own CI runs, and with which services.
import { posix } from "node:path";
import { throwIfMachineFault } from "@bmad/core";
import { parseDocument } from "yaml";
import { dig, type Folder, keysAt, textAt } from "./ecosystems/ecosystem.js";
import type { Step } from "./suites.js";

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** A command with one of these depends on the CI's own variables, or on more shell than is read here. */
const NOT_PORTABLE = /[$`|;<>\\]/;
const RUNS_TESTS = /(^|[\s:/])(test|pytest|vitest|jest|rspec|phpunit)(?=[\s:]|$)/;

export interface CiJob {
  steps: Step[];
  /** Of its service containers. */
  images: string[];
  /** What its steps that run tests are given. Values that the CI works out, such as secrets, are left out. */
  testVariables: Record<string, string>;
}

/** YAML that is not ours to correct: what cannot be read offers nothing. */
export async function readYaml({ read }: Folder, path: string): Promise<unknown> {
  const document = parseDocument((await read(path).catch(throwIfMachineFault)) ?? "", { merge: true });
  return document.errors.length > 0 ? undefined : document.toJS({ maxAliasCount: -1 });
}

/** The jobs of the workflows that judge a push or a pull request. */
export async function loadCiJobs(root: Folder): Promise<CiJob[]> {
  const paths = root.descendants().filter((path) => WORKFLOW.test(path));
  const workflows = await Promise.all(paths.map((path) => readYaml(root, path)));
  return workflows.flatMap((workflow) => {
    const on = dig(workflow, "on");
    const events = typeof on === "string" || Array.isArray(on) ? [on].flat() : keysAt(on);
    if (!events.some((event) => /^(push|pull_request|workflow_call)$/.test(String(event)))) return [];
    return keysAt(workflow, "jobs").map((name) => jobOf(workflow, dig(workflow, "jobs", name)));
  });
}

function jobOf(workflow: unknown, job: unknown): CiJob {
  const [usual] = [job, workflow].flatMap((each) => textAt(each, "defaults", "run", "working-directory") ?? []);
  const steps = [dig(job, "steps")].flat();
  const testing = steps.filter((step) => RUNS_TESTS.test(textAt(step, "run") ?? ""));
  return {
    testVariables: Object.fromEntries(testing.flatMap((step) => [workflow, job, step].flatMap(literalsIn))),
    steps: steps.flatMap((step) =>
      stepsOf(textAt(step, "run") ?? "", textAt(step, "working-directory") ?? usual ?? "."),
    ),
    images: keysAt(job, "services").flatMap((name) => textAt(job, "services", name, "image") ?? []),
  };
}

function literalsIn(scope: unknown): [string, string][] {
  return keysAt(scope, "env").flatMap((name): [string, string][] => {
    const value = dig(scope, "env", name);
    const isLiteral = typeof value === "string" ? !value.includes("${{") : ["number", "boolean"].includes(typeof value);
    return isLiteral ? [[name, String(value)]] : [];
  });
}

function stepsOf(script: string, start: string): Step[] {
  let folder = posix.join(start, ".");
  return script
    .replace(/\\\r?\n\s*/g, "")
    .split(/\r?\n|&&/)
    .flatMap((line) => {
      const command = line.trim();
      const entered = /^cd (\S+)$/.exec(command)?.[1];
      if (entered) folder = posix.join(folder, entered, ".");
      return entered || command === "" || NOT_PORTABLE.test(command) ? [] : { folder, command };
    });
}

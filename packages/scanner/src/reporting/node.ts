import { keysAt, textAt } from "../ecosystems/ecosystem.js";
import { collecting, inTurn, MEMBER_REPORT, REPORT, type Reporting } from "./destination.js";
import { RUNNERS, type Runner, withReport } from "./node-runners.js";

const MAX_DEPTH = 4;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const CALLS_SCRIPT = /^(?:npm run(?:-script)?|(?:pnpm|yarn)(?: run)?|bun run|node --run) ([\w:.-]+)$/;
const VARIABLE = /^\w+=/;
const REPORTER = /^--(test-)?reporters?(-destination)?(=|$)|^--outputFile/;
const COVERAGE = /^--(experimental-test-|test-)?coverage|^--(watch|typecheck|bail)/;
/** A step that makes nothing which the tests need. */
const ONLY_CHECKS = /lint|format|prettier|standard|biome|\bxo\b|type|--noEmit|\btsd\b|check/;
const EXEC: Record<string, string> = { npm: "npx", pnpm: "pnpm exec", yarn: "yarn", bun: "bunx" };

interface Step {
  /** The command, or the call of a script in which no runner starts. */
  text: string;
  runner?: Runner;
  /** For each script that led here, whether npm started it. */
  viaNpm: boolean[];
}

function runnerOf(text: string, manifest: unknown): Runner | undefined {
  const words: string[] = text.match(WORD) ?? [];
  const starts = ({ program }: Runner): boolean => words.some((word) => program.test(word));
  if (/[;|<>&]/.test(text.replace(/"[^"]*"|'[^']*'/g, ""))) return undefined;
  if (starts(RUNNERS.vitest)) return RUNNERS.vitest;
  if (starts(RUNNERS.jest)) {
    return keysAt(manifest, "devDependencies").includes("jest-junit") ? RUNNERS.jestJunit : RUNNERS.jest;
  }
  return starts(RUNNERS.node) && words.includes("--test") ? RUNNERS.node : undefined;
}

function stepsOf(manifest: unknown, name: string, viaNpm: boolean[]): Step[] {
  const script = (of: string): string[] => textAt(manifest, "scripts", of)?.split("&&") ?? [];
  const hook = (of: string): Step[] => (script(of).length > 0 ? [{ text: `npm run ${of}`, viaNpm }] : []);
  const own = script(name).flatMap((part): Step[] => {
    const text = part.trim();
    const called = CALLS_SCRIPT.exec(text)?.[1] ?? "";
    if (script(called).length === 0) return [{ text, runner: runnerOf(text, manifest), viaNpm }];
    const inner = viaNpm.length < MAX_DEPTH ? stepsOf(manifest, called, [...viaNpm, /^(npm|node)/.test(text)]) : [];
    return inner.some(({ runner }) => runner) ? inner : [{ text, viaNpm }];
  });
  return [...hook(`pre${name}`), ...own, ...hook(`post${name}`)];
}

function wordsOf({ text }: Step): string[] {
  const words: string[] = text.match(WORD) ?? [];
  const isOfReporter = (word: string, at: number): boolean =>
    REPORTER.test(word) || (REPORTER.test(words[at - 1] ?? "") && !words[at - 1]?.includes("="));
  return words.filter((word, at) => word !== "cross-env" && !isOfReporter(word, at));
}

/** The step with its own variables first, so that ours add to them. */
function reporting(runner: Runner, words: string[]): string {
  const start = words.findIndex((word) => !VARIABLE.test(word));
  const command = withReport(runner, words.slice(start).join(" "), REPORT);
  return [...words.slice(0, start), command].join(" ");
}

/** The runner alone, with its settings and without its list of files. */
function filesCommand(step: Step, runner: Runner, manager: string): string {
  const words = wordsOf(step);
  const at = words.findIndex((word) => runner.program.test(word));
  const lead = words.slice(0, at);
  const wrapper = lead.findIndex((word) => /^(c8|nyc|npx)$/.test(word));
  const command = [...(wrapper < 0 ? lead : lead.slice(0, wrapper)), ...words.slice(at, at + 1)];
  const start = command.findIndex((word) => !VARIABLE.test(word));
  const exec = /^(node|pnpm|yarn|bunx)$/.test(command[start] ?? "") ? [] : [EXEC[manager] ?? "npx"];
  const flags = words
    .slice(at + 1)
    .filter((word, index) =>
      word.startsWith("-") ? !COVERAGE.test(word) && word !== "--run" : runner.valued.test(words[at + index] ?? ""),
    );
  const whole = [...command.slice(0, start), ...exec, ...command.slice(start), ...flags];
  return [reporting(runner, whole), runner.only, '"$@"'].filter(Boolean).join(" ");
}

/** The runner, if a report can be asked of it from outside the script. */
function reachableRunner(steps: Step[]): Step | undefined {
  const [step, another] = steps.filter(({ runner }) => runner);
  if (!step || another) return undefined;
  const isLast = step === steps.findLast(({ text }) => text !== "npm run posttest");
  return (
    step.runner === RUNNERS.node
      ? !/--test-reporter|NODE_OPTIONS/.test(step.text)
      : isLast && !step.text.includes("--outputFile")
  )
    ? step
    : undefined;
}

function passingFlags(command: string, { runner, viaNpm }: Step): string {
  const dashes = runner?.flags ? [command.startsWith("npm "), ...viaNpm].filter(Boolean).map(() => "--") : [];
  return [command, ...dashes].join(" ");
}

/** `test` is the plain command, such as `npm test`. */
export function nodeReporting(manifest: unknown, test: string): Reporting | undefined {
  const steps = stepsOf(manifest, "test", []);
  const [first, another] = steps.filter(({ runner }) => runner);
  if (!first?.runner) return undefined;
  const isSelfContained = steps.slice(0, steps.indexOf(first)).every(({ text }) => ONLY_CHECKS.test(text));
  const testFiles =
    isSelfContained && !another ? filesCommand(first, first.runner, test.split(" ")[0] ?? "") : undefined;
  if (reachableRunner(steps)) return { test: withReport(first.runner, passingFlags(test, first), REPORT), testFiles };

  const commands = steps.map((step) => (step.runner ? reporting(step.runner, wordsOf(step)) : step.text));
  const spelledOut = another ? inTurn(commands.map((command) => ({ command }))) : commands.join(" && ");
  return { test: `export PATH="$PWD/node_modules/.bin:$PATH" && ${spelledOut}`, testFiles };
}

/** For a workspace whose members all test in one way. `test` runs their scripts. */
export function workspaceReporting(members: unknown[], test: string): Reporting | undefined {
  const steps = members.map((manifest) => reachableRunner(stepsOf(manifest, "test", [])));
  const [first] = steps;
  if (!first?.runner || steps.some((step) => step?.runner !== first.runner || step?.viaNpm.length !== 0)) {
    return undefined;
  }
  return { test: collecting(withReport(first.runner, passingFlags(test, first), MEMBER_REPORT), `*/${MEMBER_REPORT}`) };
}

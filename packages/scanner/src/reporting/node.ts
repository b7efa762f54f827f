import { keysAt, textAt } from "../ecosystems/ecosystem.js";
import { inTurn, type Reporting } from "./destination.js";
import { RUNNERS, type Runner, withReport } from "./node-runners.js";

const MAX_DEPTH = 4;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const CALLS_SCRIPT = /^(?:npm run(?:-script)?|(?:pnpm|yarn)(?: run)?|bun run|node --run) ([\w:.-]+)$/;
const VARIABLE = /^\w+=/;
const REPORTER = /^--(test-)?reporters?(-destination)?(=|$)|^--outputFile/;
const COVERAGE = /^--(experimental-test-|test-)?coverage|^--(watch|typecheck|bail)/;
const NAMES_FILES = /^(?![\d./]*\d$).*[./*]|^["']?(_*tests?_*|specs?|src|lib|app|unit|integration|e2e)["']?$/;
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
  const starts = ({ program, subcommand }: Runner): boolean =>
    words.some((word, at) => program.test(word) && (!subcommand || words[at + 1] === subcommand));
  if (/[;|<>&]/.test(text.replace(/"[^"]*"|'[^']*'/g, ""))) return undefined;
  const { vitest, playwright, bun, mocha, reactScripts } = RUNNERS;
  const known = [vitest, playwright, bun, mocha, reactScripts].find(starts);
  if (known) return known;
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
function reporting(runner: Runner, words: string[], rest?: string[]): string {
  const start = words.findIndex((word) => !VARIABLE.test(word));
  const command = withReport(runner, words.slice(start).join(" "), rest);
  return [...words.slice(0, start), command].join(" ");
}

/** The runner alone, with its settings and without its list of files. */
function filesCommand(step: Step, runner: Runner, manager: string): string {
  const words = wordsOf(step);
  const at = words.findIndex((word) => runner.program.test(word));
  const lead = words.slice(0, at);
  const wrapper = lead.findIndex((word) => /^(c8|nyc|npx)$/.test(word));
  const command = [
    ...(wrapper < 0 ? lead : lead.slice(0, wrapper)),
    ...words.slice(at, at + (runner.subcommand ? 2 : 1)),
  ];
  const start = command.findIndex((word) => !VARIABLE.test(word));
  const exec = /^(node|pnpm|yarn|bunx?)$/.test(command[start] ?? "") ? [] : [EXEC[manager] ?? "npx"];
  const isKeptFlag = (word: string): boolean => word.startsWith("-") && !COVERAGE.test(word) && word !== "--run";
  // No list has every flag that takes a value, and one that loses its value stops the runner.
  const isValue = (word: string, flag: string): boolean =>
    runner.valued.test(flag) || (isKeptFlag(flag) && !/=|^--test$/.test(flag) && !NAMES_FILES.test(word));
  const flags = words
    .slice(at + 1)
    .filter((word, index) => (word.startsWith("-") ? isKeptFlag(word) : isValue(word, words[at + index] ?? "")));
  const whole = [...command.slice(0, start), ...exec, ...command.slice(start), ...flags];
  return reporting(runner, whole, [runner.only, '"$@"']);
}

/** The runner, if a report can be asked of it from outside the script. */
function reachableRunner(steps: Step[]): Step | undefined {
  const [step, another] = steps.filter(({ runner }) => runner);
  if (!step || another) return undefined;
  const isLast = step === steps.findLast(({ text }) => !text.startsWith("npm run post"));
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

/** Older versions of Vitest wait for changes for ever, even with no terminal. */
function runOnce({ runner, text }: Step): string[] {
  return runner === RUNNERS.vitest && !/\s(--)?run\b/.test(text) ? ["--run"] : [];
}

/** The first test runner that the script starts, if we know it. */
export function runnerIn(manifest: unknown, script: string): Runner | undefined {
  return stepsOf(manifest, script, []).find(({ runner }) => runner)?.runner;
}

/** The script's text, with that of the scripts that it calls. */
export function scriptText(manifest: unknown, script: string, depth = 0): string {
  const text = textAt(manifest, "scripts", script) ?? "";
  const called = text.split("&&").flatMap((part) => CALLS_SCRIPT.exec(part.trim())?.[1] ?? []);
  return [text, ...(depth < MAX_DEPTH ? called.map((name) => scriptText(manifest, name, depth + 1)) : [])].join("\n");
}

/** `test` is the plain command that runs the script, such as `npm test`. */
export function nodeReporting(manifest: unknown, script: string, test: string): Reporting | undefined {
  const steps = stepsOf(manifest, script, []);
  const [first, another] = steps.filter(({ runner }) => runner);
  if (!first?.runner) return undefined;
  const isSelfContained = steps.slice(0, steps.indexOf(first)).every(({ text }) => ONLY_CHECKS.test(text));
  const files = isSelfContained &&
    !another && {
      testFiles: filesCommand(first, first.runner, test.split(" ")[0] ?? ""),
      skipOthers: first.runner.skipOthers,
    };
  if (reachableRunner(steps)) {
    return { test: withReport(first.runner, [passingFlags(test, first), ...runOnce(first)].join(" ")), ...files };
  }
  const commands = steps.map((step) =>
    step.runner ? reporting(step.runner, [...wordsOf(step), ...runOnce(step)]) : step.text,
  );
  const spelledOut = another ? inTurn(commands) : commands.join(" && ");
  return { test: `export PATH="$PWD/node_modules/.bin:$PATH" && ${spelledOut}`, ...files };
}

/** For a command that starts a runner itself, such as `npx vitest run`. */
export function directReporting(manifest: unknown, command: string): Reporting | undefined {
  const runner = runnerOf(command, manifest);
  if (!runner) return undefined;
  const step = { text: command, runner, viaNpm: [] };
  return {
    test: reporting(runner, [...wordsOf(step), ...runOnce(step)]),
    testFiles: filesCommand(step, runner, "npm"),
    skipOthers: runner.skipOthers,
  };
}

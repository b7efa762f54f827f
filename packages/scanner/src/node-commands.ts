// Which of a Node package's scripts set it up and test it.
import { dig, keysAt, shellWord, textAt } from "./ecosystems/ecosystem.js";
import { isBelow, type Package } from "./packages.js";
import { ciCommands, folderOf, manifestOf, type Part, type Suite, type Survey } from "./parts.js";
import { directReporting, nodeReporting, runnerIn, scriptText } from "./reporting/node.js";
import { RUNNERS } from "./reporting/node-runners.js";
import type { Step } from "./suites.js";
import { pathIn } from "./walk.js";

const USUAL_SCRIPTS = ["test", "test:unit", "test:run", "test:ci"];
const END_TO_END_SCRIPTS = ["test:e2e", "e2e"];
const SCRIPT_CALL =
  /^(?:(?:npm|bun) run(?:-script)?|npm(?= test\b)|(?:pnpm|yarn)(?: run)?|bun(?= \S+:)) ([\w:.-]+)(.*)$/;
const INSTALL = /^(npm (?:ci|install|i)|(?:pnpm|yarn|bun) install)((?: --[\w=-]+)*)$/;
/** Flags that change what is resolved. The others suit only the CI's own machine. */
const INSTALL_FLAG = /^--(legacy-peer-deps|force|ignore-engines|ignore-scripts|no-frozen-lockfile|shamefully-hoist)$/;
const GENERATES = /generate|codegen|\bsync\b|\bbuild[:-]/;

/** A script that only starts the scripts of other packages. */
export const DELEGATES =
  /\b(turbo|nx|lerna|workspaces?|cd)\s|--(workspaces?|recursive|filter|prefix|cwd|dir)\b|\b(npm|pnpm)\b[^&\n]*\s-(ws?|r|C|F)\b/;

function runScript(manager: string, script: string): string {
  // pnpm 9 takes the flags after `pnpm test` for its own, and `bun test` is not the script.
  return script === "test" && /^(npm|yarn)$/.test(manager) ? `${manager} test` : `${manager} run ${script}`;
}

export function runProgram(manager: string, command: string): string {
  return `${manager === "npm" ? "npx" : manager === "pnpm" ? "pnpm exec" : `${manager} run`} ${command}`;
}

/** A suite that somebody else has named, with a report if its runner is one that we know. */
export function nodeSuite(manifest: unknown, { folder, command }: Step): Suite {
  const [, script = "", args] = SCRIPT_CALL.exec(command) ?? [];
  if (args === "" && dig(manifest, "scripts", script) !== undefined) {
    return {
      folder,
      command,
      reporting: nodeReporting(manifest, script, runScript(command.split(" ")[0] ?? "", script)),
    };
  }
  return { folder, command, reporting: directReporting(manifest, command) };
}

function isTestScript(name: string | undefined): name is string {
  return /^(test|e2e)(:|$)/.test(name ?? "");
}

/** The install, with the flags that CI gives it, and then the code that CI generates before its tests. */
export async function nodeSetup({ root, ci }: Survey, part: Part): Promise<string | undefined> {
  const { setup, manager = "npm" } = part;
  const scripts = keysAt(await manifestOf(root, part), "scripts");
  const jobs = ciCommands(ci, part).filter((job) => job.some((line) => INSTALL.test(line)));
  const testsAt = (job: string[]): number => job.findIndex((line) => isTestScript(SCRIPT_CALL.exec(line)?.[1]));
  const job = jobs.find((each) => testsAt(each) >= 0) ?? jobs[0] ?? [];
  const [, install = "", given = ""] = job.map((line) => INSTALL.exec(line)).find(Boolean) ?? [];
  if (setup === undefined || !install.startsWith(manager)) return setup;

  const flags = given.split(" ").filter((flag) => INSTALL_FLAG.test(flag));
  const generators = job.slice(0, Math.max(0, testsAt(job))).filter((line) => {
    const script = SCRIPT_CALL.exec(line)?.[1] ?? "";
    return scripts.includes(script) ? GENERATES.test(script) : /^(npx|pnpm|yarn|bunx) .*\b(generate|sync)\b/.test(line);
  });
  const own = flags.includes("--no-frozen-lockfile") ? setup.replace(" --frozen-lockfile", "") : setup;
  return [[own, ...flags].join(" "), ...generators].join(" && ");
}

/** The set-up to try next, if `output` shows that this one failed on an outdated lockfile or on peers that disagree. */
export function leniently(setup: string | undefined, output: string): string | undefined {
  if (
    !/\bERESOLVE\b|can only install packages when|OUTDATED_LOCKFILE|lockfile (needs to be updated|had changes|would have been modified)/.test(
      output,
    )
  ) {
    return undefined;
  }
  const lenient = setup
    ?.replace(/\bnpm (ci|install)\b/g, "npm install --no-save --force")
    .replace(/\b(pnpm install) --frozen-lockfile/g, "$1 --no-frozen-lockfile")
    .replace(/\b(yarn install) --immutable/g, "$1 --no-immutable")
    .replace(/ --frozen-lockfile/g, "");
  return lenient === setup ? undefined : lenient;
}

/** The part's own suites or, where its script only passes the work on, those of its members. */
export async function nodeSuites(survey: Survey, part: Part): Promise<Suite[]> {
  const manager = part.manager ?? "npm";
  const [own = [], ...ofMembers] = await Promise.all(
    [part, ...part.members].map((each) => suitesIn(survey, each, manager)),
  );
  const direct = own.filter(({ delegates }) => !delegates);
  if (direct.length > 0 && (direct.length === own.length || part.members.length === 0)) return direct;

  const build = await turboBuild(survey, part);
  const members = part.members.flatMap((member, index) =>
    (ofMembers[index] ?? []).map((suite) => (build && member.name ? startingWith(build(member.name), suite) : suite)),
  );
  if (members.length > 0) return [...direct, ...members];
  // The packages that it passes the work to are parts themselves, or have no script of their own, as under Nx.
  const isOnlyPassingOn = survey.parts.some((each) => each.ecosystem === "node" && isBelow(each.path, part.path));
  const hasTests = survey.root
    .descendants()
    .some((path) => /(^|\/)(jest|vitest)\.config\.|[./](test|spec)s?[./]/.test(path));
  return isOnlyPassingOn || !hasTests ? direct : own;
}

/** Turborepo hides `BMAD_JUNIT` from the tests and may skip them, so it is asked only to build what they depend on. */
async function turboBuild({ root }: Survey, part: Part): Promise<((member: string) => string) | undefined> {
  const settings = await root.read(pathIn(part.path, "turbo.json"));
  const needs = /"test[\w:]*"\s*:\s*\{[^}]*"dependsOn"\s*:\s*\[([^\]]*)/.exec(settings)?.[1] ?? "";
  if (!needs.includes('build"')) return undefined;
  const selector = needs.includes('"build"') ? "..." : "^...";
  return (member) => `npx turbo run build --filter=${shellWord(member + selector)}`;
}

function startingWith(first: string, { reporting, ...suite }: Suite): Suite {
  const both = (command: string): string => `${first} && ${command}`;
  const testFiles = reporting?.testFiles && both(reporting.testFiles);
  return {
    ...suite,
    command: both(suite.command),
    reporting: reporting && { ...reporting, test: both(reporting.test), testFiles },
  };
}

/** Its unit tests, and beside them the end-to-end and integration tests that can give a report. CI's choice comes first. */
async function suitesIn(
  { root, ci }: Survey,
  each: Package,
  manager: string,
): Promise<(Suite & { delegates: boolean })[]> {
  const manifest = await manifestOf(root, each);
  // `npm init` writes a test script that only fails, and people write one that only prints.
  const exists = (name: string): boolean =>
    dig(manifest, "scripts", name) !== undefined &&
    !/^(echo\b[^&|;]*(&& exit \d)?|exit \d|true|)$/.test(textAt(manifest, "scripts", name) ?? "");
  const calls = ciCommands(ci, each)
    .flat()
    .flatMap((line) => {
      const [, name, args = ""] = SCRIPT_CALL.exec(line) ?? [];
      return isTestScript(name) && exists(name) && !DELEGATES.test(line) ? { name, args } : [];
    });
  const inCi = calls.map(({ name }) => name);
  const isEndToEnd = (name: string): boolean => name.includes("e2e") || runnerIn(manifest, name) === RUNNERS.playwright;
  const isIntegration = (name: string): boolean => name.endsWith(":integration");

  const unit = [...inCi.filter((name) => !isIntegration(name)), ...USUAL_SCRIPTS.filter(exists)].find(
    (name) => !isEndToEnd(name),
  );
  const endToEnd = [...inCi, ...[...END_TO_END_SCRIPTS, "test"].filter(exists)].find(isEndToEnd);
  const ranAlready = (name: string): boolean =>
    unit !== undefined && scriptText(manifest, unit).includes(textAt(manifest, "scripts", name) ?? "");
  const more = [inCi.find(isIntegration), endToEnd].filter(
    (name) => name !== undefined && (unit === undefined || (runnerIn(manifest, name) && !ranAlready(name))),
  );
  return [unit, ...more].flatMap((name) => {
    if (name === undefined) return [];
    const call = runScript(manager, name);
    const reporting = nodeReporting(manifest, name, call);
    // For a runner that we do not know, CI's arguments are what makes it run once and without a screen.
    const args = reporting ? "" : (calls.find((known) => known.name === name)?.args ?? "");
    const delegates = !reporting && DELEGATES.test(scriptText(manifest, name));
    return { folder: folderOf(each), command: call + args, reporting, delegates };
  });
}

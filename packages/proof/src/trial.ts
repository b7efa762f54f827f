import { listSome } from "@bmad/core";
import type { Change, ChangedFile, Overlay, ProofFacts, RunResult, TestRun } from "./model.js";
import { editsInlineTests, withOldTests, withoutCode } from "./overlays.js";
import type { FailureContext } from "./reports/failures.js";
import { outcomesOf, type TestOutcome, wholeOutcome } from "./reports/outcomes.js";
import { type Roles, rolesOf } from "./roles.js";
import { onlyAddsTests } from "./source/test-text.js";

/** Broken code often loops. Unbroken code may only be slow, and that can be what the change is about. */
const GRACE_MS = { broken: 10_000, whole: 120_000 };
const SLOWDOWN = 4;

/** The run of the whole suite on a commit as it is. A caller that has made it already supplies its result under this key. */
export function suiteRun(commit: string): TestRun {
  return { key: `suite:${commit}`, title: `the suite on ${commit.slice(0, 7)}`, commit };
}

const pathsOf = (files: ChangedFile[]): string[] => files.map(({ path }) => path);

function contextOf({ code, tests }: Roles, testPaths: string[]): FailureContext {
  const wordsOf = (side: "before" | "after"): string[] => code.flatMap((file) => file[side]?.match(/[\w-]+/g) ?? []);
  const old = new Set(wordsOf("before"));
  return {
    tests: new Map(tests.map(({ path, after = "" }) => [path, after])),
    codePaths: code.map(({ path }) => path).filter((path) => !testPaths.includes(path)),
    newWords: new Set(wordsOf("after").filter((word) => !old.has(word))),
  };
}

/** The test runs that one change may call for. */
export class Trial {
  readonly roles: Roles;
  /** The files that hold the change's tests. */
  readonly testPaths: string[];
  /** `undefined` where only the whole suite is sure to reach the change's tests. */
  readonly ownFiles: string[] | undefined;
  readonly context: FailureContext;
  readonly #basis: ProofFacts["basis"];
  readonly #change: Change;
  readonly #suiteMs: number | undefined;

  constructor(change: Change, basis: ProofFacts["basis"], suiteMs: number | undefined) {
    this.#basis = basis;
    this.#change = change;
    this.#suiteMs = suiteMs;
    this.roles = rolesOf(change);
    const { tests, support, code } = this.roles;
    const present = tests.filter((file) => file.change !== "deleted");
    const inline = code.filter(editsInlineTests);
    this.testPaths = pathsOf([...present, ...inline, ...(present.length > 0 ? [] : support)]);
    this.ownFiles = present.length > 0 && inline.length === 0 ? this.#arguments(present) : undefined;
    this.context = contextOf(this.roles, this.testPaths);
  }

  /** Without reports, the change's test files together are one test. */
  read(result: RunResult): ReadonlyMap<string, TestOutcome> {
    if (this.#basis === "tests") return outcomesOf(result).byId;
    const id = listSome(this.testPaths);
    return new Map(id ? [[id, wholeOutcome(id, result)]] : []);
  }

  /** `undefined` if the change has no tests, or nothing but tests. */
  withoutCode(files: string[] | undefined): TestRun | undefined {
    const overlay = withoutCode(this.roles);
    const altered = overlay.fromBase.length + overlay.remove.length + Object.keys(overlay.write).length;
    if (altered === 0 || this.testPaths.length === 0) return undefined;
    return this.#run("before", "the change's tests without its code", overlay, files);
  }

  /** `undefined` if the change leaves the old tests as they were. */
  oldTests(): { run: TestRun; paths: string[] } | undefined {
    const { tests, support, settings, code } = this.roles;
    const isOld = (file: ChangedFile): boolean => file.change !== "added";
    // A new helper may be imported for what it does to the others.
    const hasNewHelper = support.some(({ path }) => /\.([cm]?[jt]s|py)$/.test(path));
    const edited = tests.filter((file) => isOld(file) && (hasNewHelper || !onlyAddsTests(file)));
    const shared = [
      ...settings,
      ...support.filter(isOld),
      ...code.filter((file) => isOld(file) && editsInlineTests(file)),
    ];
    if (edited.length + shared.length === 0) return undefined;
    const files = shared.length > 0 ? undefined : this.#arguments(edited);
    const run = this.#run("old", "the old tests on the new code", withOldTests(this.roles), files);
    return { run, paths: pathsOf([...edited, ...shared]) };
  }

  /** A change to the test script could have the suite report anything, so its own tests are run directly too. */
  direct(): TestRun | undefined {
    const isNeeded = this.ownFiles && this.roles.settings.some(({ change }) => change !== "added");
    return isNeeded ? this.#run("after", "the change's tests", undefined, this.ownFiles) : undefined;
  }

  broken(index: number, title: string, write: Record<string, string>, files: string[] | undefined): TestRun {
    return this.#run(`break-${index}`, `the change's tests with ${title}`, { fromBase: [], remove: [], write }, files);
  }

  #arguments(files: ChangedFile[]): string[] | undefined {
    return this.#change.commands.testFiles
      ? pathsOf(files).map((path) => (path.startsWith("-") ? `./${path}` : path))
      : undefined;
  }

  #run(name: string, title: string, overlay: Overlay | undefined, files: string[] | undefined): TestRun {
    const { base, head } = this.#change;
    const grace = name.startsWith("break") ? GRACE_MS.broken : GRACE_MS.whole;
    return {
      key: `${name}${files ? "" : "-suite"}:${base}:${head}`,
      title,
      commit: head,
      overlay,
      files,
      timeoutMs: this.#suiteMs === undefined ? undefined : grace + SLOWDOWN * Math.ceil(this.#suiteMs),
    };
  }
}

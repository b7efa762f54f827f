import { listSome } from "@bmad/core";
import { type CodeFile, changedCode } from "./code/changed-code.js";
import { type Guards, guardsOf } from "./code/guards.js";
import { withProbes } from "./instrument/instrument.js";
import type { ChangedFile, CodeChange, Overlay, ProofFacts, RunResult, TestRun } from "./model.js";
import { editsInlineTests, withOldTests, withoutCode } from "./overlays.js";
import type { FailureContext } from "./reports/failures.js";
import { type ById, outcomesOf, wholeOutcome } from "./reports/outcomes.js";
import { type Roles, rolesOf } from "./roles.js";
import { type DeclaredTest, declaredTests, hasId } from "./source/declared-tests.js";
import { onlyAddsTests } from "./source/test-text.js";

/** A mutant often loops. Other code may only be slow, and that can be what the change is about. */
const GRACE_MS = { mutants: 20_000, others: 120_000 };
const SLOWDOWN = 4;
const DECLARED = /(?<=\b(?:function\*? |def |class |func |fn |export const |exports\.)|^const )\w+/gm;

/** The run of the whole suite on a commit as it is. A caller that has made it already supplies its result under this key. */
export function suiteRun(commit: string): TestRun {
  return { key: `suite:${commit}`, title: `the suite on ${commit.slice(0, 7)}`, commit };
}

const pathsOf = (files: readonly { path: string }[]): string[] => files.map(({ path }) => path);
const writing = (write: Overlay["write"]): Overlay => ({ fromBase: [], remove: [], write });

function contextOf({ code, tests }: Roles, testPaths: string[]): FailureContext {
  const wordsOf = (side: "before" | "after"): string[] => code.flatMap((file) => file[side]?.match(/[\w-]+/g) ?? []);
  const old = new Set(wordsOf("before"));
  return {
    tests: new Map(tests.map(({ path, after = "" }) => [path, after])),
    codePaths: pathsOf(code).filter((path) => !testPaths.includes(path)),
    newWords: new Set(wordsOf("after").filter((word) => !old.has(word))),
    newNames: code.flatMap(({ after }) => after?.match(DECLARED) ?? []).filter((name) => !old.has(name)),
  };
}

/** A measurement is asked for again after each run, and parsing is the slow part of it. */
const parsed = new WeakMap<CodeChange["files"], CodeFile[]>();

/** The test runs that one change may call for. */
export class Trial {
  readonly roles: Roles;
  readonly code: CodeFile[];
  /** Only where there is no sandbox. */
  readonly guards: Guards | undefined;
  /** The files that hold the change's tests. */
  readonly testPaths: string[];
  /** `undefined` where only the whole suite is sure to reach the change's tests. */
  readonly ownFiles: string[] | undefined;
  readonly context: FailureContext;
  readonly basis: ProofFacts["basis"];
  readonly #declared: DeclaredTest[];
  readonly #change: CodeChange;
  readonly #suiteMs: number | undefined;

  constructor(change: CodeChange, basis: ProofFacts["basis"], suiteMs: number | undefined) {
    this.basis = basis;
    this.#change = change;
    this.#suiteMs = suiteMs;
    this.roles = rolesOf(change);
    const { tests, support, code } = this.roles;
    this.code = change.onlyOldTests ? [] : (parsed.get(change.files) ?? changedCode(code, change.parse));
    if (!change.onlyOldTests) parsed.set(change.files, this.code);
    this.guards = change.confined ? undefined : guardsOf(this.code);
    const present = tests.filter((file) => file.change !== "deleted");
    const inline = code.filter(editsInlineTests);
    this.testPaths = pathsOf([...present, ...inline, ...(present.length > 0 ? [] : support)]);
    this.ownFiles = present.length > 0 && inline.length === 0 ? this.#arguments(present) : undefined;
    this.context = contextOf(this.roles, this.testPaths);
    this.#declared = [...present, ...inline].flatMap((file) => declaredTests(file, "after"));
  }

  /** Without reports, the change's test files together are one test. */
  read(result: RunResult): ById {
    if (this.basis === "tests") return outcomesOf(result).byId;
    const id = listSome(this.testPaths) || "the suite";
    return new Map([[id, wholeOutcome(id, result)]]);
  }

  /** The lines that the change adds to a test: none if it cannot be found in the files. */
  newLinesOf(id: string): string[] {
    return this.#declared.filter((test) => hasId(test, id)).flatMap(({ newLines }) => newLines);
  }

  /** The change's test files of which the suite ran something. Those of another runner, such as a browser's, may be left out. */
  testFilesIn(suite: ById): ChangedFile[] {
    const ids = [...suite.keys()];
    return this.roles.tests.filter(({ path, change }) => {
      const declared = this.#declared.filter((test) => test.path === path);
      const isSeen = declared.some((test) => ids.some((id) => hasId(test, id))) || ids.some((id) => id.includes(path));
      return change !== "deleted" && (isSeen || declared.length === 0 || this.basis === "exit-code");
    });
  }

  /** `undefined` if the change has no tests, or nothing but tests. */
  withoutCode(files: string[] | undefined): TestRun | undefined {
    const overlay = withoutCode(this.roles);
    const altered = overlay.fromBase.length + overlay.remove.length + Object.keys(overlay.write).length;
    if (altered === 0 || this.testPaths.length === 0) return undefined;
    return { ...this.#run("before", "the change's tests on the old code", overlay, files), shouldFail: true };
  }

  /** `undefined` if nothing can hold a probe. */
  withProbes(files: string[] | undefined): TestRun | undefined {
    const write = this.#instrumented(this.code);
    return Object.keys(write).length > 0
      ? this.#run("probes", "which of the new code the tests run", writing(write), files)
      : undefined;
  }

  /** What the change's tests do as they are, run as they are with old code and mutants. */
  alone(files: string[] | undefined): TestRun {
    return this.#run("alone", "the change's tests alone", undefined, files);
  }

  withMutants(name: string, title: string, write: Overlay["write"], files: string[] | undefined): TestRun {
    return { ...this.#run(name, title, writing(write), files), shouldFail: true };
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
    return { run: { ...run, trial: false }, paths: pathsOf([...edited, ...shared]) };
  }

  /** All the old tests, with probes. If they pass, it stands for `oldTests` too. */
  oldTestsWithProbes(): TestRun {
    const overlay = withOldTests(this.roles);
    const write = { ...this.#instrumented(this.code), ...overlay.write };
    return this.#run("old-probes", "which of the new code the old tests run", { ...overlay, write }, undefined);
  }

  #instrumented(files: CodeFile[]): Overlay["write"] {
    const parseable = files.filter(({ tree, isProduct }) => tree && isProduct);
    return Object.fromEntries(parseable.map((file) => [file.path, withProbes(file)]));
  }

  #arguments(files: ChangedFile[]): string[] | undefined {
    return this.#change.commands.testFiles
      ? pathsOf(files).map((path) => (path.startsWith("-") ? `./${path}` : path))
      : undefined;
  }

  #run(name: string, title: string, overlay: Overlay | undefined, files: string[] | undefined): TestRun {
    const { base, head } = this.#change;
    const grace = name.includes("mutants") ? GRACE_MS.mutants : GRACE_MS.others;
    return {
      key: `${name}${files ? "" : "-suite"}:${base}:${head}`,
      title,
      commit: head,
      overlay,
      files,
      trial: true,
      timeoutMs: this.#suiteMs === undefined ? undefined : grace + SLOWDOWN * Math.ceil(this.#suiteMs),
    };
  }
}

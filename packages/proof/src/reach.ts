import { counted } from "@bmad/core";
import type { UnreachedCode } from "@bmad/documents";
import type { ChangedFunction, CodeFile, Site } from "./code/changed-code.js";
import type { Hit } from "./instrument/hits.js";
import { isSwitched, probeOf } from "./instrument/instrument.js";
import type { MutantFact } from "./model.js";

/** Probes in a browser, or in a program that is started with an environment of its own, cannot write their log. */
export const RUNS_ELSEWHERE =
  /playwright|cypress|puppeteer|selenium|webdriver|vitest\/browser|\benv(: *|=)\{|env_clear/;

/** What the probes say of each changed file. */
export class Reach {
  readonly hits: readonly Hit[];
  readonly #ids: ReadonlySet<number>;
  readonly #isIncomplete: boolean;

  constructor(hits: readonly Hit[], isIncomplete: boolean) {
    this.hits = hits;
    this.#ids = new Set(hits.map(({ id }) => id));
    this.#isIncomplete = isIncomplete || hits.length === 0;
  }

  /** Whether anything in the file was seen to run, if only as it was loaded. */
  isSeen({ id, functions, sites }: CodeFile): boolean {
    return this.#ids.has(id) || [...functions, ...sites].some((each) => this.#ids.has(each.id));
  }

  /** Whether only a mutant can tell if the tests run the file. */
  isUnknown(file: CodeFile): boolean {
    const hasProbes = isSwitched(file) || file.functions.some((each) => probeOf(file, each));
    return !hasProbes || (this.#isIncomplete && !this.isSeen(file));
  }

  /** The probe that tells whether a site is run. `undefined` if there is none. */
  probeFor(file: CodeFile, { id, owner }: Site): number | undefined {
    if (this.isUnknown(file)) return undefined;
    if (isSwitched(file)) return id;
    return owner && probeOf(file, owner) ? owner.id : undefined;
  }

  /** Only the outermost, since a function within one of them cannot have run either. */
  missedIn(file: CodeFile): ChangedFunction[] {
    const missed = file.functions.filter((each) => !this.#ids.has(each.id) && probeOf(file, each));
    return missed.filter(({ node }) => !missed.some((outer) => outer.node !== node && holds(outer, node.start)));
  }

  /** Whether the file has new functions, and the tests run none of them. */
  missesAllOf(file: CodeFile): boolean {
    const missed = this.missedIn(file);
    return missed.length > 0 && file.functions.every(({ node }) => missed.some((outer) => holds(outer, node.start)));
  }
}

function holds({ node }: ChangedFunction, position: number): boolean {
  return node.start <= position && position < node.end;
}

/** Whether the site's probe records every execution. Other sites record only values that can be mutated. */
export function isSureSite({ mutator }: Site): boolean {
  return /^(literal|pattern|condition|throw|call)$/.test(mutator);
}

/** What is known of the mutants of one file. */
export interface Checked {
  mutants: MutantFact[];
  /** The tests run some of its new lines, and mutants of those were left untried. */
  hasUntried: boolean;
  /** It needs no killed mutant: the tests notice its old version, or what they run of it has none, or no safe one. */
  isExempt: boolean;
}

/** The functions of a file that no test runs, and the file itself if no test checks the rest. */
export function unreachedIn(file: CodeFile, reach: Reach, checked: Checked): UnreachedCode[] {
  const { path, sites, errorLine } = file;
  const isKilled = checked.mutants.some(({ result }) => result === "killed");
  if (!file.isProduct || (isKilled && reach.isUnknown(file))) return [];
  const functions = reach.missedIn(file).map(({ name, node }, at, all): UnreachedCode => {
    const isAmbiguous = all.some((other, index) => index !== at && other.name === name);
    const id = `${path}#${name}${isAmbiguous ? `:${node.line}` : ""}`;
    return { id, file: path, line: node.line, finding: "no test runs it" };
  });
  if (isKilled || checked.isExempt || reach.missesAllOf(file)) return functions;
  const whole = (line: number, finding: string): UnreachedCode[] => [
    ...functions,
    { id: path, file: path, line, finding },
  ];

  if (errorLine !== undefined && !reach.isSeen(file)) {
    return whole(errorLine, "it does not parse, and no test loads it");
  }
  const [first, ...others] = checked.mutants.filter(({ result }) => result !== "not-run");
  const line = sites[0]?.line ?? 1;
  if (first) {
    const more = others.length > 0 ? `, nor with ${counted(others.length, "other mutant")}` : "";
    return whole(line, `no assertion failed with ${first.title}${more}`);
  }
  if (checked.mutants.length > 0) return whole(line, "the tests did not run with any of its mutants");
  if (checked.hasUntried) return whole(line, "the change has more files than mutants are tried for");
  const sure = sites.find(isSureSite);
  return sure && functions.length === 0 ? whole(sure.line, "no test runs its new lines") : functions;
}

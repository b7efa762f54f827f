import type { CodeFile, Site } from "../code/changed-code.js";
import { enclosingFunction } from "../code/functions.js";
import type { Hit, Scope } from "../instrument/hits.js";
import { MUTATORS } from "../mutators/index.js";
import type { MutatorName } from "../mutators/mutator.js";
import type { Reach } from "../reach.js";
import { stemOf } from "../source/imports.js";
import type { Trial } from "../trial.js";

const MAX_PER_SCOPE = 14;
const MAX_AT_LOAD = 3;
/** Beyond this many tests of one file, more only slow the planning. */
const MAX_SCOPES = 150;
const PENALTY = { otherName: 1, calledByAnother: 1, wholeFile: 3 };

/** Some sites of one file, made wrong together while the tests of a scope run. */
export interface Mutant {
  file: string;
  sites: number[];
  mutator: MutatorName;
  title: string;
  scope: Scope;
  /** The scope's test file, as the runner knows it. */
  testPath: string;
  /** The lower, the likelier it is to be killed. */
  cost: number;
}

/** The sites of a file that the tests of one scope run. */
export interface Coverage {
  file: CodeFile;
  scope: Scope;
  testPath: string;
  sites: Site[];
  /** The numbers of the scope's probes, in the order in which they were hit. */
  order: number[];
}

export function coverageOf(trial: Trial, reach: Reach): Coverage[] {
  const scopes = new Map<Scope, Hit[]>();
  for (const hit of reach.hits) {
    // Without a report, a failure cannot be traced to a test.
    const scope = trial.basis === "tests" ? hit.scope : "";
    const hits = scopes.get(scope) ?? [];
    hits.push(hit);
    scopes.set(scope, hits);
  }
  if (!scopes.has("")) scopes.set("", []);
  return trial.code.flatMap((file) => {
    const probes = file.sites.map((site) => reach.probeFor(file, site));
    return [...scopes].flatMap(([scope, hits]): Coverage | [] => {
      const order = hits.map(({ id }) => id);
      const ids = new Set<number | undefined>(scope === "" ? [undefined, ...order] : order);
      const sites = file.sites.filter((_, at) => ids.has(probes[at]));
      return sites.length > 0 ? { file, scope, testPath: scope && (hits[0]?.path ?? ""), sites, order } : [];
    });
  });
}

/** For each scope: the results that go straight to its tests, then each mutator at all its sites, then single sites. */
export function planMutants(trial: Trial, coverage: readonly Coverage[]): Mutant[] {
  const named = new Set(trial.roles.tests.flatMap(({ after }) => after?.match(/\w+/g) ?? []));
  const functionIds = new Set(trial.code.flatMap(({ functions }) => functions.map(({ id }) => id)));
  return trial.code.flatMap((file) => {
    const own = coverage.filter((each) => each.file === file);
    const hasTests = own.some(({ scope }) => isOneTest(scope));
    const penaltyOf = ({ scope, order }: Coverage): number => {
      const first = order.find((id) => functionIds.has(id));
      return (
        Number(!letters(scope.split("\t")[0] ?? "").includes(letters(stemOf(file.path)))) * PENALTY.otherName +
        Number(isOneTest(scope) && !file.functions.some(({ id }) => id === first)) * PENALTY.calledByAnother +
        Number(hasTests && !isOneTest(scope)) * PENALTY.wholeFile
      );
    };
    const best = own.map((each) => ({ ...each, penalty: penaltyOf(each) })).toSorted((a, b) => a.penalty - b.penalty);
    return best.slice(0, MAX_SCOPES).flatMap(({ scope, testPath, order, penalty, sites: all }) => {
      const sites = all.filter((site) => (trial.guards?.isHarmless(file, site) ?? true) && !isRedundant(site, all));
      // A mutant in top-level code affects every test of a file at once, so few of those are tried.
      const limit = sites.every(({ node }) => node && !enclosingFunction(node)) ? MAX_AT_LOAD : MAX_PER_SCOPE;
      const results = sites.filter(
        ({ mutator, node, owner }) => mutator === "return" && node && enclosingFunction(node) === owner?.node,
      );
      const entry = order.find((id) => results.some(({ owner }) => owner?.id === id));
      // These cannot crash the code, or be put right by another mutation.
      const outer = results.filter(({ owner }) =>
        isOneTest(scope) ? owner?.id === entry : named.has(owner?.name ?? ""),
      );
      const kinds = MUTATORS.map(({ name }) => sites.filter(({ mutator }) => mutator === name));
      const singles = kinds
        .flatMap((kind) => kind.toReversed().map((site, rank) => ({ site, rank })))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ site }) => [site]);
      const groups = new Map([outer, ...kinds, ...singles].map((group) => [group.map(({ id }) => id).join(), group]));
      groups.delete("");
      return [...groups.values()]
        .slice(0, limit)
        .flatMap((group, rank) => mutantOf(file, group, { scope, testPath, cost: rank + penalty }));
    });
  });
}

/** Mutating a constant's whole value adds little if a literal inside it is mutated too. */
function isRedundant({ mutator, node }: Site, sites: readonly Site[]): boolean {
  if (mutator !== "assignment" || !node || enclosingFunction(node)) return false;
  return sites.some(
    (each) => each.mutator === "literal" && each.node && each.node.start >= node.start && each.node.end <= node.end,
  );
}

function mutantOf({ path }: CodeFile, sites: Site[], rest: Pick<Mutant, "scope" | "testPath" | "cost">): Mutant | [] {
  const [first] = sites;
  if (!first) return [];
  const kind = MUTATORS.find(({ name }) => name === first.mutator)?.title;
  const title = `${kind} at ${path}:${first.line}${sites.length > 1 ? ` and ${sites.length - 1} more` : ""}`;
  return { ...rest, file: path, sites: sites.map(({ id }) => id), mutator: first.mutator, title };
}

export function isOneTest(scope: Scope): boolean {
  return scope.split("\t").length > 2;
}

function letters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

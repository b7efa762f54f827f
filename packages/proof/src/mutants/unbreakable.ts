// Some code has no mutant that an assertion could kill: it only passes on an object that we cannot alter, or every
// mutant crashes it. That is a limit of the mutators, so a test that runs such code and checks a result counts as
// proof.
import type { CodeFile } from "../code/changed-code.js";
import { isInScope } from "../instrument/hits.js";
import type { ProofFacts } from "../model.js";
import { isSureSite, type Reach } from "../reach.js";

/** Whether the tests run the file's new code, and each of its mutants was tried and stopped them short of an assertion. */
export function isUnbreakable(file: CodeFile, reach: Reach, { mutants, untried = [] }: ProofFacts): boolean {
  const own = mutants.filter((mutant) => mutant.file === file.path);
  if (untried.some((mutant) => mutant.file === file.path)) return false;
  if (own.some(({ result }) => result === "killed" || result === "survived")) return false;
  // Where probes are silent, only a crash shows that it is run.
  if (reach.isUnknown(file)) return own.some(({ result }) => result === "crashed");
  if (own.length > 0) return true;
  // A site that is sure to have a mutant, and had none, was not run.
  return reach.isSeen(file) && hasCode(file) && !reach.missesAllOf(file) && !file.sites.some(isSureSite);
}

/** Types, comments and empty stubs do not count as code. */
function hasCode({ functions, sites, text, newLines }: CodeFile): boolean {
  const passesOn = (line: string, at: number): boolean =>
    newLines.has(at + 1) && /^(export (?!type )[^=]*\bfrom ["']|\} from ["']|module\.exports = require)/.test(line);
  return functions.length + sites.length > 0 || text.split("\n").some(passesOn);
}

/** The changed files whose new code the test may have run. If there are none, those that it may have loaded. */
export function filesRunBy(test: string, files: readonly CodeFile[], reach: Reach): CodeFile[] {
  const hit = new Set(reach.hits.filter(({ scope }) => isInScope(test, {}, scope)).map(({ id }) => id));
  const run = files.filter(({ functions, sites }) => [...functions, ...sites].some(({ id }) => hit.has(id)));
  if (run.length > 0) return run;
  return files.filter((file) => hasCode(file) && (hit.has(file.id) || (file.isProduct && reach.isUnknown(file))));
}

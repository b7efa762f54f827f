import { BmadError, type Diagnostic } from "@bmad/core";
import type { ChangedTest, ProofVerdict, StoryProof, UnreachedCode } from "@bmad/documents";
import { mergeBase, resolveCommit } from "@bmad/git";
import { EXIT_CODE_NOTE, judgeFacts, measureProof, suiteRun, type TestFact } from "@bmad/proof";
import type { Launcher } from "@bmad/runtimes";
import { detectCommands } from "@bmad/scanner";
import { type Commands, type Settings, withDetected } from "../engine/spec.js";
import type { Results } from "../gates/gate.js";
import { withResults } from "../gates/index.js";
import { type Measured, measure } from "../gates/proof-jobs.js";
import { findProtected } from "../gates/protection.js";
import { findWaivers, WAIVER_TRAILER } from "../gates/waivers.js";
import { filesIn } from "../plan/load.js";
import type { Repo } from "../repo.js";
import { loadDiff } from "./change.js";
import { GENERATED, snapshotCheckout, withCheckoutJobs } from "./checkout.js";
import { loadProvedBranch } from "./proved-branch.js";

const MAIN_BRANCHES = ["refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master"];
const OUTPUT_TAIL = 3000;
const HOW_TO_WAIVE = `If no test can show it, as for a refactoring: git commit --allow-empty -m "Waive proof" -m "${WAIVER_TRAILER}: <why>"`;

export interface ProveOptions {
  settings: Settings;
  /** The change is measured from where the checkout's history leaves this one's. */
  since?: string | undefined;
  /** The change is an agent's task, which only its reviewer can waive. */
  isTask?: boolean | undefined;
  launcher?: Launcher | undefined;
  signal?: AbortSignal | undefined;
  onNotice?: ((text: string) => void) | undefined;
}

export interface ProveResult {
  proof: ProofVerdict;
  basis: StoryProof["basis"];
  /** The commit that the checkout was compared with. */
  base: string;
  tests: TestFact[];
  changedTests: ChangedTest[];
  /** New functions that no test runs, and changed files in which no mutant is killed. */
  unreached: UnreachedCode[];
  /** Why a change that no test needs is `waived` all the same, a sentence each. */
  waivers: string[];
  /** How many times tests were run, besides the suite on each side. */
  extraRuns: number;
  diagnostics: Diagnostic[];
}

/** The part of proof that needs no reviewer, for all that is in the checkout, committed or not. The tests run in a copy. */
export async function proveCheckout(repo: Repo, options: ProveOptions): Promise<ProveResult> {
  const commands = await commandsFor(repo, options.settings);
  const change = { ...(await findChange(repo, options)), commands };
  let results: Results = { commands: {}, files: {} };
  const facts = await withCheckoutJobs(repo, options, "", async (run) => {
    for (;;) {
      const next = measure(change, results, measureProof);
      if (!("needs" in next)) return next;
      for (const job of next.needs) {
        if (job.type === "command") options.onNotice?.(job.label);
        const added = await run(job);
        if (options.signal?.aborted) {
          throw new BmadError("cancelled", "It was cancelled.", { hint: "Nothing was changed." });
        }
        results = withResults(results, added);
      }
    }
  });

  const { verdict, basis, changedTests, missing } = judgeFacts(facts);
  const suite = results.commands[suiteRun(change.commit).key];
  // Nothing excuses a suite that fails.
  const mayWaive = verdict !== "proven" && facts.problems.length === 0 && !options.isTask;
  const { waivers, diagnostics } = mayWaive
    ? findWaivers(await loadProvedBranch(repo, change, options.settings), changedTests)
    : { waivers: [], diagnostics: [] as Diagnostic[] };
  const proof = waivers.length > 0 ? "waived" : verdict;
  for (const message of proof === "unproven" ? missing : []) {
    diagnostics.push({ code: "unproven", severity: "error", message, ...(mayWaive && { hint: HOW_TO_WAIVE }) });
  }
  if (suite?.failure !== undefined) {
    const hint = "If that happens only in a fresh checkout, set `run.setup` or `run.copy` in swarm.yaml.";
    diagnostics.push({
      code: "tests-failed",
      severity: "error",
      message: `${suite.failure}\n${suite.output.slice(-OUTPUT_TAIL)}`,
      hint,
    });
  } else if (basis === "exit-code" && facts.problems.length === 0) {
    diagnostics.push({ code: "no-test-report", severity: "info", message: EXIT_CODE_NOTE });
  }
  for (const { id, after } of changedTests) {
    const what = after === "failed" ? "fails on the new code as it was written" : "no longer runs";
    diagnostics.push({ code: "changed-test", severity: "warning", message: `"${id}" passed before, and ${what}.` });
  }
  for (const { id, file, line } of facts.unusedExports) {
    diagnostics.push({
      code: "unused-export",
      severity: "info",
      message: `No product code imports ${id}.`,
      file,
      line,
    });
  }
  const extraRuns = Object.keys(results.commands).filter(
    (key) => ![change.base, change.commit].some((commit) => suiteRun(commit).key === key),
  ).length;
  return {
    proof,
    basis,
    base: change.base,
    tests: facts.tests,
    changedTests,
    unreached: facts.unreached,
    waivers,
    extraRuns,
    diagnostics,
  };
}

async function commandsFor({ root, git }: Repo, settings: Settings): Promise<Commands> {
  if (settings.test !== undefined) return settings;
  const found = await detectCommands(filesIn(root).fs, root, { git: git.at(root), testReports: true });
  if (found.test !== undefined) return withDetected(settings, found);
  throw new BmadError("no-test-command", "There is no test command to prove the change with.", {
    hint: "Set `run.test` in swarm.yaml.",
    kind: "usage",
  });
}

/** With no `since`: what is not committed, or else what the branch has added to the main one. */
async function findChange(repo: Repo, { since, settings }: ProveOptions): Promise<Omit<Measured, "commands">> {
  const head = await resolveCommit(repo.git, "HEAD");
  if (head === undefined) {
    throw new BmadError("unknown-ref", "The repository has no commit to compare with.", {
      hint: "Make a first commit.",
      kind: "usage",
    });
  }
  const commit = await snapshotCheckout(repo, head);
  for (const ref of since === undefined ? ["HEAD", ...MAIN_BRANCHES] : [since]) {
    const tip = await resolveCommit(repo.git, ref);
    const base = tip && (await mergeBase(repo.git, tip, head));
    if (!base && since !== undefined) {
      throw new BmadError(
        "unknown-ref",
        `"${since}" ${tip ? "shares no history with the checkout" : "is not a commit"}.`,
        {
          hint: "Name a branch or commit. In a shallow clone, fetch more history first.",
          kind: "usage",
        },
      );
    }
    if (!base) continue;
    const all = (await loadDiff(repo, { base, commit })).files;
    const ours = new Set(
      findProtected(
        all.map(({ path }) => path),
        { also: settings.program ?? [] },
      ),
    );
    const files = all.filter(({ path }) => !ours.has(path) && !GENERATED.test(path));
    if (files.length > 0 || since !== undefined) return { base, commit, files };
  }
  throw new BmadError("no-change", "There is no change to prove: all is committed, and the main branch has it.", {
    hint: "Name the commit before the change, as in --since HEAD~1.",
  });
}

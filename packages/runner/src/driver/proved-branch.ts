import { posix } from "node:path";
import { evidenceFile, loadEvidence } from "@bmad/artifact-store";
import type { Settings } from "../engine/spec.js";
import type { Measured } from "../gates/proof-jobs.js";
import { isWithin, recordFiles } from "../gates/protection.js";
import type { Branch } from "../gates/waivers.js";
import { filesAt, loadPlanFrom } from "../plan/load.js";
import type { Repo } from "../repo.js";
import { loadDiff } from "./change.js";

const EVIDENCE_FILE = /(?:^|\/)story-[^/]+\.json$/;

/** Reads what may waive the proof of a change. What the base has already waives nothing. */
export async function loadProvedBranch(
  repo: Repo,
  { base, commit, files }: Pick<Measured, "base" | "commit" | "files">,
  settings: Settings,
): Promise<Branch> {
  const tree = await filesAt(repo, commit);
  const paths = files.map(({ path }) => path);
  // Records are protected, so the change's own files leave them out.
  const changed = (await loadDiff(repo, { base, commit })).files.map(({ path }) => path);
  // A stream keeps its evidence in a folder of its own, which the plan does not name.
  const folders = new Set(changed.filter((path) => EVIDENCE_FILE.test(path)).map((path) => posix.dirname(path)));
  const evidence: Branch["evidence"] = [];
  for (const folder of folders) {
    const found = Object.values((await loadEvidence(tree.fs, tree.root, folder)).evidence);
    evidence.push(...found.filter((each) => changed.includes(evidenceFile(folder, each).path)));
  }
  // Reading a large plan takes longer than all the rest.
  const mayHaveRecords = paths.some((path) => /\.(json|ya?ml)$/i.test(path));
  const records = mayHaveRecords ? recordFiles(await loadPlanFrom(tree, { settings })) : [];
  const log = await repo.git.run(["rev-list", "--no-commit-header", "--format=%H%n%B%x00", `${base}..${commit}`, "--"]);
  return {
    paths: changed.length === 0 ? undefined : paths.filter((path) => !records.some((record) => isWithin(path, record))),
    commits: [...log.matchAll(/(\w+)\n([^\0]*)\0/g)].map(([, id = "", message = ""]) => ({ id, message })),
    evidence,
  };
}

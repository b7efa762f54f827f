import { type Diagnostic, isBmadError } from "@bmad/core";
import type { Plan } from "@bmad/documents";
import { deriveImpact, deriveOpenImpact, type Impact, refuseIncomparable, storiesNotBuiltSince } from "@bmad/gates";
import { findRepository, openGit, resolveCommit } from "@bmad/git";
import * as z from "zod";
import { type Context, openContext, type ProjectPlan } from "../../context/context.js";
import type { Host } from "../../context/host.js";
import { defineOperation } from "../../context/operation.js";
import { impactOfStream, impactSince, loadPlanAt } from "./compare.js";

interface Revision {
  commit: string;
  date: string;
  subject: string;
}

export interface RecentImpact extends Impact {
  /** The earliest commit that the plan is compared with. `null` for a stream, which has its base, and where there is no commit. */
  since: string | null;
  /** The latest commits that changed the requirements' document, newest first. */
  revisions: Revision[];
  /** Why any of them could not be compared with. */
  diagnostics: Diagnostic[];
}

const MAX_REVISIONS = 20;

/** `impact`, for a caller that need not know a commit: the last change, and the earlier ones that are still to be built. */
export const recentImpact = defineOperation(
  z.object({ since: z.string().min(1).optional(), stream: z.string().optional() }),
  async (host, { since, stream }): Promise<RecentImpact> => {
    const context = await openContext(host, stream);
    if (context.stream) {
      const { requirements, stories } = await impactOfStream(context);
      return { since: null, revisions: [], requirements, stories, diagnostics: [] };
    }
    const history = await revisionsOf(host, context.stored);
    const revisions = history.map(({ parent: _, ...revision }) => revision);
    if (since === undefined) return { ...(await impactOfHistory(context, history)), revisions };
    const { requirements, stories } = await impactSince(context, since);
    return { since, revisions, requirements, stories, diagnostics: [] };
  },
);

type History = (Revision & { parent: string | undefined })[];

async function impactOfHistory(
  { host, project, stored }: Context,
  history: History,
): Promise<Omit<RecentImpact, "revisions">> {
  refuseIncomparable(stored, "");
  const plans = new Map<string, Plan>();
  const diagnostics: Diagnostic[] = [];
  let hasChanged = false;
  for (const [index, { commit }] of history.entries()) {
    // The last commit with this wording, which has the statuses as they were when it changed.
    const ref = history[index - 1]?.parent ?? "HEAD";
    const before = await loadPlanAt(host, project, ref, stored.pinned);
    try {
      refuseIncomparable(before, ` at ${commit.slice(0, 7)}`);
    } catch (error) {
      if (!isBmadError(error)) throw error;
      diagnostics.push({ code: error.code, severity: "warning", message: error.message });
      continue;
    }
    if (hasChanged && storiesNotBuiltSince(before.plan, stored).length === 0) break;
    hasChanged ||= deriveImpact(before.plan, stored.plan).requirements.length > 0;
    plans.set(commit, before.plan);
  }
  const { earliest, ...impact } = deriveOpenImpact([...plans.values()], stored);
  return { ...impact, since: [...plans.keys()].at(earliest) ?? null, diagnostics };
}

async function revisionsOf({ env }: Host, { root, plan }: ProjectPlan): Promise<History> {
  const git = openGit(root, env);
  const files = (plan.documents.prd ?? plan.documents.spec)?.files ?? [];
  if (files.length === 0 || !(await findRepository(git)) || !(await resolveCommit(git, "HEAD"))) return [];
  const paths = files.map((file) => `:(literal)${file}`);
  const format = ["--no-commit-header", "--format=%H%x00%P%x00%cI%x00%s"];
  const log = await git.run(["rev-list", `--max-count=${MAX_REVISIONS}`, ...format, "HEAD", "--", ...paths]);
  return log
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [commit = "", parents = "", date = "", subject = ""] = line.split("\0");
      return { commit, parent: parents.split(" ")[0] || undefined, date, subject };
    });
}

import type { Impact } from "@bmad/gates";
import { findRepository, openGit, resolveCommit } from "@bmad/git";
import * as z from "zod";
import { openContext, type ProjectPlan } from "../../context/context.js";
import type { Host } from "../../context/host.js";
import { defineOperation } from "../../context/operation.js";
import { impactOfStream, impactSince } from "./compare.js";

export interface Revision {
  commit: string;
  date: string;
  subject: string;
}

export interface RecentImpact extends Impact {
  /** What the plan is compared with. `null` for a stream, which has its base, and where there is no commit. */
  since: string | null;
  /** The latest commits that changed the requirements' document, newest first. */
  revisions: Revision[];
}

const MAX_REVISIONS = 10;

/** `impact`, for a caller that need not know a commit: by default, since the last one with other requirements. */
export const recentImpact = defineOperation(
  z.object({ since: z.string().min(1).optional(), stream: z.string().optional() }),
  async (host, { since, stream }): Promise<RecentImpact> => {
    const context = await openContext(host, stream);
    if (context.stream) {
      const { requirements, stories } = await impactOfStream(context);
      return { since: null, revisions: [], requirements, stories };
    }
    const revisions = await revisionsOf(host, context.stored);
    for (const commit of since === undefined ? revisions.map(({ commit }) => commit) : [since]) {
      const { requirements, stories } = await impactSince(context, commit);
      if (requirements.length > 0 || since) return { since: commit, revisions, requirements, stories };
    }
    return { since: revisions.at(-1)?.commit ?? null, revisions, requirements: [], stories: [] };
  },
);

async function revisionsOf({ env }: Host, { root, plan }: ProjectPlan): Promise<Revision[]> {
  const git = openGit(root, env);
  const files = (plan.documents.prd ?? plan.documents.spec)?.files ?? [];
  if (files.length === 0 || !(await findRepository(git)) || !(await resolveCommit(git, "HEAD"))) return [];
  const paths = files.map((file) => `:(literal)${file}`);
  const format = ["--no-commit-header", "--format=%H %cI %s"];
  const log = await git.run(["rev-list", `--max-count=${MAX_REVISIONS}`, ...format, "HEAD", "--", ...paths]);
  return [...log.matchAll(/^(\S+) (\S+) ?(.*)$/gm)].map(([, commit = "", date = "", subject = ""]) => ({
    commit,
    date,
    subject,
  }));
}

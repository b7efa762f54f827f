// Finished stories whose plan has changed since.
import { evidenceFile, type StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { normalizeStoryId, type Plan, requirementsOf, type Story } from "@bmad/documents";
import { staleStories } from "@bmad/gates";
import { deriveRebuild, type Rebuild, selectStories } from "@bmad/planner";
import type { Intent } from "../engine/spec.js";
import type { Repo } from "../repo.js";
import { filesAt, loadPlanFrom, type PlanHome } from "./load.js";

/** How many past versions of the requirements are searched for a wording. */
const MAX_VERSIONS = 10;

/** Without the old wordings, which only git has. */
export function staleRebuilds({ plan, evidence }: StoredPlan): Rebuild[] {
  const stale = staleStories({ plan, evidence });
  return plan.stories.flatMap((story) => {
    const built = evidence[story.id];
    return built && stale.has(story.id) ? deriveRebuild(plan, story, built) : [];
  });
}

/** The stale stories that are named or, with `stale`, all that are in scope. A named one then needs no evidence. */
export function rebuildsAskedFor(stored: StoredPlan, { request, entry, stale, epics, stories }: Intent): Rebuild[] {
  if (stale && (request !== undefined || entry !== undefined)) {
    throw new BmadError("request-with-filter", "--stale rebuilds finished stories, so it takes no request.", {
      hint: "Leave out either the request or --stale.",
      kind: "usage",
    });
  }
  if (!stale && stories.length === 0) return [];
  const known = new Map(staleRebuilds(stored).map((rebuild) => [rebuild.story, rebuild]));
  const named = new Set(stories.flatMap((id) => [id, normalizeStoryId(id)]));
  const plan = reopened(stored.plan, [...known.values()]);
  const inScope = new Set(stale ? selectStories(plan, { epics, stories }).map(({ id }) => id) : []);
  return stored.plan.stories.flatMap((story) => {
    const rebuild = known.get(story.id);
    if (rebuild) return named.has(story.id) || inScope.has(story.id) ? rebuild : [];
    const isUnrecorded = story.status === "done" && !stored.evidence[story.id];
    return stale && isUnrecorded && named.has(story.id) ? withoutRecord(stored.plan, story) : [];
  });
}

function withoutRecord(plan: Plan, story: Story): Rebuild {
  const { ids } = requirementsOf(plan, story);
  const requirements = plan.requirements.filter(({ id }) => ids.includes(id));
  return {
    story: story.id,
    requirements: requirements.map(({ id, text }) => ({ id, change: "changed", after: text })),
    criteria: story.criteria,
  };
}

/** The plan in which those stories are still to be built. */
export function reopened(plan: Plan, rebuilds: readonly Rebuild[]): Plan {
  if (rebuilds.length === 0) return plan;
  const ids = new Set(rebuilds.map(({ story }) => story));
  return { ...plan, stories: plan.stories.map((story) => (ids.has(story.id) ? { ...story, status: "ready" } : story)) };
}

/** Adds the commit that built each story, and the wordings that it was built to, as far as `tip`'s history has them. */
export async function withHistory(
  repo: Repo,
  home: PlanHome,
  stored: StoredPlan,
  tip: string,
  rebuilds: readonly Rebuild[],
): Promise<Rebuild[]> {
  const { plan, layout, evidence } = stored;
  const git = repo.git.at(repo.root);
  const commitsOf = async (paths: string[], count: number): Promise<string[]> =>
    (await git.run(["--literal-pathspecs", "rev-list", `--max-count=${count}`, tip, "--", ...paths]))
      .split("\n")
      .filter(Boolean);
  const plans = new Map<string, Plan>();
  const found = [];
  for (const rebuild of rebuilds) {
    const [story, built] = [plan.stories.find(({ id }) => id === rebuild.story), evidence[rebuild.story]];
    if (!story || !built) {
      found.push(rebuild);
      continue;
    }
    const [commit] = await commitsOf([evidenceFile(home.stream?.evidenceFolder ?? layout.evidence, built).path], 1);
    // After a squash, or where the evidence was committed later, its commit may have the new wording already.
    const files = [...new Set([story.file, ...plan.requirements.map(({ file }) => file)])];
    const versions = home.stream ? [] : [commit ?? [], await commitsOf(files, MAX_VERSIONS)].flat();
    let known = deriveRebuild(plan, story, built, [...plans.values()]);
    for (const version of versions.filter((each) => !plans.has(each))) {
      if (
        known.criteria &&
        known.requirements.every(({ change, before }) => change === "added" || before !== undefined)
      ) {
        break;
      }
      plans.set(version, (await loadPlanFrom(await filesAt(repo, version), home)).plan);
      known = deriveRebuild(plan, story, built, [...plans.values()]);
    }
    found.push({ ...known, commit: commit?.slice(0, 12) });
  }
  return found;
}

// People build a story and leave its status as it was, or lose the status in a merge. Their commits still say so.
import { plainLine } from "@bmad/core";
import {
  type CommitClaim,
  type Evidence,
  findCommitClaims,
  type Hold,
  type Plan,
  type Story,
  statusPlace,
} from "@bmad/documents";
import type { Reader } from "./reader.js";
import type { PlanCommit, PlanHistory } from "./stored-plan.js";

type Claim = CommitClaim<PlanCommit>;

/** Holds each story that is not started, but whose code a commit says that it wrote. */
export async function holdCommittedWork(
  plan: Plan,
  evidence: Readonly<Record<string, Evidence>>,
  history: PlanHistory | undefined,
  reader: Reader,
): Promise<Plan> {
  // With evidence, a run built it and a person has since reopened it.
  const isOpen = ({ id, status, hold }: Story): boolean =>
    (status === "backlog" || status === "ready") && !hold && !evidence[id];
  if (!history || !plan.stories.some(isOpen)) return plan;
  const all = findCommitClaims(plan.stories, await history.commits(), isOpen);
  // A ticket has no heading to know it by, and each initiative has a story 1.1.
  const claims = all.filter(({ story, hasTitle }) => hasTitle || !story.ticket);
  const borneOut = await withSameStory(await withCode(claims, history), history, reader);
  const stories = plan.stories.map((story) => {
    const commit = borneOut.find((claim) => claim.story === story)?.commit;
    return commit ? { ...story, hold: holdOf(story, commit, plan) } : story;
  });
  return borneOut.length === 0 ? plan : { ...plan, stories };
}

async function withCode(claims: Claim[], history: PlanHistory): Promise<Claim[]> {
  if (claims.length === 0) return [];
  const changes = await history.changes([...new Set(claims.map(({ commit }) => commit.id))]);
  return claims.filter((claim) => {
    const { paths = [], code } = changes.get(claim.commit.id) ?? {};
    // A stray edit gets into many a commit, so it counts only under a plain subject.
    return (code === "added" || (code === "edited" && (claim.saysBuilt || claim.hasTitle))) && !isDraft(claim, paths);
  });
}

/** The commit that writes a story's file, and calls it a draft or ready, often has the last story's code too. */
function isDraft({ story: { status, storyFile }, saysBuilt }: Claim, paths: string[]): boolean {
  if (saysBuilt || !storyFile) return false;
  return (status === "ready" || storyFile.status !== undefined) && paths.includes(storyFile.path);
}

/** Plans are renumbered and replaced. So a commit must have the story's title, or a plan with this very heading. */
async function withSameStory(claims: Claim[], history: PlanHistory, reader: Reader): Promise<Claim[]> {
  const doubtful = claims.filter(({ hasTitle }) => !hasTitle);
  if (doubtful.length === 0) return claims;
  const texts = await history.texts(doubtful.map(({ story, commit }) => ({ commit: commit.id, path: story.file })));
  const others = new Set<Claim>();
  for (const [index, claim] of doubtful.entries()) {
    const { file, line } = claim.story;
    const heading = (await reader.read(file)).text.split("\n", line).at(-1)?.trim();
    if (!heading || !texts[index]?.includes(heading)) others.add(claim);
  }
  return claims.filter((claim) => !others.has(claim));
}

function holdOf({ sprintKey, storyFile, ticket, file, line }: Story, commit: PlanCommit, { sprint }: Plan): Hold {
  const key = sprint?.entries.find((entry) => entry.key === sprintKey);
  const place = sprint && key ? { file: sprint.path, line: key.line } : storyFile && statusPlace(storyFile);
  const remedy =
    place || ticket
      ? "Set its status to done, or to in-progress if work is left."
      : 'If it is finished, write "Status: Done" under its heading.';
  const reason = `Commit ${commit.id.slice(0, 7)}, "${plainLine(commit.subject, 80)}", has code for it. ${remedy}`;
  return { kind: "stale-status", reason, file, line, ...place };
}

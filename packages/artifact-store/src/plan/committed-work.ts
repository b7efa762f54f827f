// People build a story and leave its status as it was, or lose the status in a merge. Their commits still say so.
import { plainLine } from "@bmad/core";
import { type CommitClaim, type Evidence, findCommitClaims, type Hold, type Plan, type Story } from "@bmad/documents";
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
  const claims = findCommitClaims(plan.stories, await history.commits(), isOpen);
  const borneOut = await withSameStory(await withCode(claims, history, reader), history, reader);
  const stories = plan.stories.map((story) => {
    const commit = borneOut.find((claim) => claim.story === story)?.commit;
    return commit ? { ...story, hold: holdOf(story, commit, plan) } : story;
  });
  return borneOut.length === 0 ? plan : { ...plan, stories };
}

async function withCode(claims: Claim[], history: PlanHistory, reader: Reader): Promise<Claim[]> {
  if (claims.length === 0) return [];
  const changes = await history.changes([...new Set(claims.map(({ commit }) => commit.id))]);
  const kept: Claim[] = [];
  for (const claim of claims) {
    const { story, commit } = claim;
    const { paths = [], code = [] } = changes.get(commit.id) ?? {};
    // The commit that drafts a story and makes it ready often has the last one's code too.
    const isDraft = story.status === "ready" && paths.some((path) => path === story.storyFile?.path);
    if (!isDraft && (await anyExists(code, reader))) kept.push(claim);
  }
  return kept;
}

/** A project that starts afresh deletes its code, and keeps its history. */
async function anyExists(paths: string[], reader: Reader): Promise<boolean> {
  for (const path of paths) if ((await reader.kindOf(path)) === "file") return true;
  return false;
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

function holdOf({ sprintKey, storyFile, file, line }: Story, { id, subject }: PlanCommit, { sprint }: Plan): Hold {
  const key = sprint?.entries.find((entry) => entry.key === sprintKey);
  const inFile = storyFile ? { file: storyFile.path, line: storyFile.statusLine ?? 1 } : { file, line };
  const reason = `Commit ${id.slice(0, 7)}, "${plainLine(subject, 80)}", has code for it. Set its status to done, or to review to have that tested.`;
  return { kind: "stale-status", reason, ...(sprint && key ? { file: sprint.path, line: key.line } : inFile) };
}

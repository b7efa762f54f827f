import { giteaApi, type PullRequest, type PullReview, type PullReviewComment, type Team, type User } from "gitea-js";
import type { Comment, Connection, Forge, ForgeAddress, Pull, PullText, Thread } from "./forge.js";
import { forgeFetch, readOnly, requireAccess, unless } from "./http.js";
import { checksOfStatuses } from "./statuses.js";
import { toComment, toIssue } from "./written.js";

/** Gitea keeps a pull request's being a draft in its title. */
const DRAFT = /^(?:WIP:|\[WIP\])\s*/i;
const SCOPES = "Give it the scopes write:repository and write:issue and, in an organisation, read:organization.";
const WRITING = new Set(["write", "admin", "owner"]);

/** Gitea, or Forgejo. */
export function openGitea({ api, repository }: ForgeAddress, connection: Connection): Forge {
  const [owner = "", repo = ""] = repository.split("/");
  const { repos, teams } = giteaApi(api.replace(/\/api\/v1$/, ""), {
    token: connection.token,
    customFetch: forgeFetch(connection),
  });
  const reviewsOf = (number: number): Promise<PullReview[]> =>
    everyPage((page) => repos.repoListPullReviews(owner, repo, number, page));
  // This list has no pages.
  const commentsOn = async (number: number): Promise<Comment[]> =>
    (await repos.issueGetComments(owner, repo, number)).data.map((comment) => toComment("comment", comment, false));

  /**
   * Only an admin may ask for another's permission, and the answer leaves out what a team may do with code. But anyone
   * may list the assignees, who are the writers and the members of teams that only read.
   */
  async function isAssignableWriter(user: string): Promise<boolean | undefined> {
    const has = (users: User[]): boolean => users.some(({ login }) => login === user);
    if (!has((await repos.repoGetAssignees(owner, repo)).data)) return false;
    // A repository that a person owns has no teams, and says so with 405.
    const all = (await unless([405], repos.repoListTeams(owner, repo)))?.data ?? [];
    if (all.every(teamWrites)) return true;
    let mayOnlyRead = false;
    for (const team of all) {
      // A team's members are hidden from those who are not among them.
      const members = await unless(
        [403, 404],
        everyPage((page) => teams.orgListTeamMembers(team.id ?? 0, page)),
      );
      const isMember = members && has(members);
      if (teamWrites(team) && isMember) return true;
      if (!teamWrites(team) && isMember !== false) mayOnlyRead = true;
    }
    return mayOnlyRead ? undefined : true;
  }

  return {
    async verify(base) {
      const { permissions, archived } = (await repos.repoGet(owner, repo)).data;
      if (archived || !permissions?.push) throw readOnly(repository);
      // Those are the user's permissions, and the token may have fewer. So we make two requests that cannot succeed,
      // and see how they are refused.
      const empty = { head: base, base, title: "Check the token" };
      await requireAccess(repos.repoCreatePullRequest(owner, repo, empty), "write pull requests", SCOPES);
      await requireAccess(repos.issueCreateComment(owner, repo, 0, { body: "" }), "write comments", SCOPES);
    },
    async getIssue(number) {
      const { data } = await repos.issueGetIssue(owner, repo, number);
      return toIssue(number, data, await commentsOn(number));
    },
    async findOpenPull(branch) {
      const open = await everyPage((page) => repos.repoListPullRequests(owner, repo, { state: "open", ...page }));
      const ours = open.find(({ head, base }) => head?.ref === branch && head.repo_id === base?.repo_id);
      return ours && toPull(ours);
    },
    async getPull(number) {
      return toPull((await repos.repoGetPullRequest(owner, repo, number)).data);
    },
    async createPull(head, base, text) {
      return toPull((await repos.repoCreatePullRequest(owner, repo, { head, base, ...written(text) })).data);
    },
    async updatePull({ number }, text) {
      return toPull((await repos.repoEditPullRequest(owner, repo, number, written(text))).data);
    },
    async setStatus(commit, { url, ...status }) {
      await repos.repoCreateStatus(owner, repo, commit, { ...status, target_url: url });
    },
    async listComments(number) {
      const reviews = (await reviewsOf(number)).filter(({ state }) => state !== "PENDING");
      const onLines: PullReviewComment[] = [];
      for (const { id = 0, comments_count } of reviews) {
        if (comments_count) onLines.push(...(await repos.repoGetPullReviewComments(owner, repo, number, id)).data);
      }
      onLines.sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
      // Only the first comment of a thread says that it is resolved.
      const resolved = new Set(onLines.flatMap((comment) => (comment.resolver ? threadOf(comment).id : [])));
      return [
        ...reviews.map((review) =>
          toComment("review", review, review.state === "APPROVED" || review.dismissed === true),
        ),
        ...onLines.map((comment) => {
          const thread = threadOf(comment);
          return { ...toComment("line", comment, resolved.has(thread.id)), thread };
        }),
        ...(await commentsOn(number)),
      ];
    },
    async listChecks(commit) {
      const statuses = await everyPage(async (page) => ({
        data: (await repos.repoGetCombinedStatusByRef(owner, repo, commit, page)).data.statuses ?? [],
      }));
      return checksOfStatuses(statuses.map((each) => ({ ...each, state: each.status })));
    },
    // Gitea's API cannot run a job again.
    rerun: () => Promise.resolve(false),
    async canWrite(user) {
      const told = await unless([403, 404], repos.repoGetRepoPermissions(owner, repo, encodeURIComponent(user)));
      return WRITING.has(told?.data.permission ?? "") || unless([403, 404], isAssignableWriter(user));
    },
    async reply(number, body, thread) {
      // A reply on a line is a review, and would send with it one that the token's owner is still writing.
      if (!thread || (await reviewsOf(number)).some(({ state }) => state === "PENDING")) {
        await repos.issueCreateComment(owner, repo, number, { body });
        return;
      }
      const { path, line, commit } = thread;
      const comments = [{ path, body, ...(line < 0 ? { old_position: -line } : { new_position: line }) }];
      await repos.repoCreatePullReview(owner, repo, number, { event: "COMMENT", commit_id: commit, comments });
    },
  };
}

/** A server may give fewer than were asked for, so only an empty page is the end. */
async function everyPage<T>(load: (query: { page: number; limit: number }) => Promise<{ data: T[] }>): Promise<T[]> {
  const items: T[] = [];
  for (let page = 1; ; page += 1) {
    const { data } = await load({ page, limit: 50 });
    if (data.length === 0) return items;
    items.push(...data);
  }
}

function teamWrites({ units_map, permission }: Team): boolean {
  return WRITING.has(units_map?.["repo.code"] ?? permission ?? "");
}

function written({ title, body, draft }: PullText): { title: string; body: string } {
  return { title: draft ? `WIP: ${title}` : title, body };
}

function toPull({
  number = 0,
  html_url = "",
  title = "",
  body = "",
  state,
  merged,
  merge_commit_sha,
  head,
  base,
  merge_base,
}: PullRequest): Pull {
  return {
    number,
    url: html_url,
    title: title.replace(DRAFT, ""),
    body,
    draft: DRAFT.test(title),
    state: merged ? "merged" : state === "open" ? "open" : "closed",
    head: head?.sha ?? "",
    mergedAs: (merged && merge_commit_sha) || undefined,
    // Only an admin can see whether the base's protection insists on it.
    needsBase: merge_base !== base?.sha,
  };
}

function threadOf({
  path = "",
  position,
  original_position = 0,
  commit_id = "",
  diff_hunk = "",
}: PullReviewComment): Thread {
  const line = position || -original_position;
  return { id: `${path}:${line}`, path, line, commit: commit_id, hunk: diff_hunk };
}

import { BmadError, isBmadError } from "@bmad/core";
import type { Comment, Connection, Forge, ForgeAddress, Pull } from "./forge.js";
import { loadChecks } from "./github-checks.js";
import { connect } from "./github-client.js";
import { readOnly, requireAccess, unless } from "./http.js";
import { toComment, toIssue } from "./written.js";

interface GitHubPull {
  number: number;
  html_url: string;
  title: string;
  body: string | null;
  draft?: boolean;
  state: string;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  mergeable_state?: string;
  head: { sha: string };
}

interface ThreadsPage {
  repository: {
    pullRequest: {
      reviewThreads: {
        pageInfo: { hasNextPage: boolean; endCursor: string | null };
        nodes: { isResolved: boolean; comments: { nodes: { fullDatabaseId: string }[] } }[];
      };
    };
  };
}

const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
      }
    }
  }
}`;

const SCOPES =
  "A classic token needs the scope `repo`. A fine-grained one needs to write Contents, Pull requests and Commit statuses, and to read Actions.";

/** github.com, or GitHub Enterprise. */
export function openGitHub({ api, repository }: ForgeAddress, connection: Connection): Forge {
  const [owner = "", repo = ""] = repository.split("/");
  const at = { owner, repo };
  const all = { ...at, per_page: 100 };
  const client = connect(api, connection);
  const { request, paginate, graphql } = client;

  async function setDraft(id: string, draft: boolean): Promise<void> {
    // The REST API has no way to do this.
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    await graphql(`mutation($id: ID!) { ${mutation}(input: {pullRequestId: $id}) { clientMutationId } }`, { id }).catch(
      (error: unknown) => {
        if (!isBmadError(error, "forge-refused")) throw error;
        throw new BmadError(error.code, error.message, {
          hint: `Mark the pull request as ${draft ? "a draft" : "ready"} yourself, then run the same command again.`,
        });
      },
    );
  }

  /** The id of the first comment of each resolved thread. Only GraphQL tells which are resolved. */
  async function resolvedThreads(number: number, after: string | null = null): Promise<string[]> {
    const page = await graphql<ThreadsPage>(THREADS, { ...at, number, after });
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    return [
      ...nodes.flatMap(({ isResolved, comments }) => (isResolved && comments.nodes[0]?.fullDatabaseId) || []),
      ...(pageInfo.hasNextPage ? await resolvedThreads(number, pageInfo.endCursor) : []),
    ];
  }

  async function commentsOn(issue_number: number): Promise<Comment[]> {
    const comments = await paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", {
      ...all,
      issue_number,
    });
    return comments.map((comment) => toComment("comment", comment, false));
  }

  return {
    async verify(base) {
      const { data, headers } = await request("GET /repos/{owner}/{repo}", at);
      // An app's token is shown no permissions at all.
      if (data.archived || (data.permissions?.pull && !data.permissions.push)) throw readOnly(repository);
      // Those are the user's permissions, and the token may have fewer. Only a classic token lists its scopes.
      const scopes = headers["x-oauth-scopes"]?.split(/,\s*/);
      if (scopes?.includes("repo") || (!data.private && scopes?.includes("public_repo"))) return;
      if (scopes?.some(Boolean)) throw readOnly(repository, SCOPES);
      // Neither request can succeed: a branch has nothing to merge into itself, and no commit has that name.
      const pull = { ...at, head: base, base, title: "Check the token" };
      await requireAccess(request("POST /repos/{owner}/{repo}/pulls", pull), "write pull requests", SCOPES, [403, 404]);
      const status = { ...at, sha: "0".repeat(40), state: "pending" } as const;
      await requireAccess(request("POST /repos/{owner}/{repo}/statuses/{sha}", status), "write statuses", SCOPES);
    },
    async getIssue(number) {
      const { data } = await request("GET /repos/{owner}/{repo}/issues/{issue_number}", {
        ...at,
        issue_number: number,
      });
      return toIssue(number, data, await commentsOn(number));
    },
    async findOpenPull(branch) {
      const { data } = await request("GET /repos/{owner}/{repo}/pulls", {
        ...at,
        head: `${owner}:${branch}`,
        state: "open",
      });
      return data[0] && toPull(data[0]);
    },
    async getPull(pull_number) {
      return toPull((await request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...at, pull_number })).data);
    },
    async createPull(head, base, text) {
      const create = async (draft: boolean): Promise<Pull> =>
        toPull((await request("POST /repos/{owner}/{repo}/pulls", { ...at, head, base, ...text, draft })).data);
      return create(text.draft).catch((error: unknown) => {
        if (!isBmadError(error) || !/draft pull requests are not supported/i.test(error.message)) throw error;
        connection.onNotice?.(`${repository} has no drafts, so the pull request is an ordinary one.`);
        return create(false);
      });
    },
    async updatePull({ number: pull_number }, { title, body, draft }) {
      const { data } = await request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", {
        ...at,
        pull_number,
        title,
        body,
      });
      if ((data.draft ?? false) !== draft) await setDraft(data.node_id, draft);
      return { ...toPull(data), draft };
    },
    async setStatus(sha, { url, ...status }) {
      await request("POST /repos/{owner}/{repo}/statuses/{sha}", { ...at, sha, ...status, target_url: url });
    },
    async listComments(number) {
      const pull = { ...all, pull_number: number };
      const reviews = await paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", pull);
      const onLines = await paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", pull);
      const resolved = new Set(onLines.length > 0 ? await resolvedThreads(number) : []);
      const states = new Map(reviews.map(({ id, state }) => [String(id), state]));
      const stateOf = (review: unknown): string | undefined => states.get(String(review));
      return [
        ...reviews
          .filter(({ state }) => state !== "PENDING")
          .map((review) => toComment("review", review, review.state === "APPROVED" || review.state === "DISMISSED")),
        ...onLines
          .filter((comment) => stateOf(comment.pull_request_review_id) !== "PENDING")
          .map((comment) => {
            const thread = {
              id: String(comment.in_reply_to_id ?? comment.id),
              path: comment.path,
              line: (comment.original_line ?? comment.line ?? 0) * (comment.side === "LEFT" ? -1 : 1),
              commit: comment.original_commit_id,
              hunk: comment.diff_hunk,
            };
            const isSettled = resolved.has(thread.id) || stateOf(comment.pull_request_review_id) === "DISMISSED";
            return { ...toComment("line", comment, isSettled), thread };
          }),
        ...(await commentsOn(number)),
      ];
    },
    listChecks: (commit) => loadChecks(client, at, commit),
    async rerun(run_id) {
      const route = "POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs";
      return (await unless([403, 404, 409, 422], request(route, { ...at, run_id }))) !== undefined;
    },
    async canWrite(username) {
      const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
      const level = unless([404], request(route, { ...at, username })).then((answer) => answer?.data.permission);
      return unless(
        [403],
        level.then((permission) => permission === "admin" || permission === "write"),
      );
    },
    async reply(number, body, thread) {
      const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies";
      // The thread may have been deleted since it was read.
      const inThread =
        thread &&
        (await unless([404, 422], request(route, { ...at, pull_number: number, comment_id: Number(thread.id), body })));
      if (inThread) return;
      await request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...at, issue_number: number, body });
    },
  };
}

function toPull({
  number,
  html_url,
  title,
  body,
  draft = false,
  state,
  merged_at,
  merge_commit_sha,
  mergeable_state,
  head,
}: GitHubPull): Pull {
  return {
    number,
    url: html_url,
    title,
    body: body ?? "",
    draft,
    state: merged_at ? "merged" : state === "open" ? "open" : "closed",
    head: head.sha,
    mergedAs: (merged_at && merge_commit_sha) || undefined,
    // It says "behind" only where the base's protection insists on an up-to-date branch.
    needsBase: mergeable_state === "behind" || mergeable_state === "dirty",
  };
}

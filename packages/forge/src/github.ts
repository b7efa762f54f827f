import { BmadError, errorMessage, isBmadError } from "@bmad/core";
import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import type { Comment, Connection, FailedCheck, Forge, ForgeAddress, Pull } from "./forge.js";
import { forgeFetch, Refusal, readOnly, unless } from "./http.js";

interface GitHubPull {
  number: number;
  html_url: string;
  title: string;
  body: string | null;
  draft?: boolean;
  state: string;
  merged_at: string | null;
  merge_commit_sha?: string | null;
  head: { sha: string };
}

interface Written {
  id: number | bigint;
  html_url: string;
  body?: string;
  user: { login: string } | null;
}

const LOG_LINES = 150;

/** github.com, or GitHub Enterprise. */
export function openGitHub({ api, repository }: ForgeAddress, connection: Connection): Forge {
  const [owner = "", repo = ""] = repository.split("/");
  const at = { owner, repo };
  const all = { ...at, per_page: 100 };
  const { request, paginate, graphql } = connect(api, connection);

  async function setDraft(id: string, draft: boolean): Promise<void> {
    // The REST API has no way to do this.
    const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    await graphql(`mutation($id: ID!) { ${mutation}(input: {pullRequestId: $id}) { clientMutationId } }`, { id }).catch(
      (error: unknown) => {
        if (isBmadError(error)) throw error;
        throw new BmadError("forge-refused", errorMessage(error), {
          hint: `Mark the pull request as ${draft ? "a draft" : "ready"} yourself, then run the same command again.`,
        });
      },
    );
  }

  async function failedRuns(ref: string): Promise<FailedCheck[]> {
    const runs = await unless([403], paginate("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...all, ref }));
    if (!runs) connection.onNotice?.("The token may not read check runs, so only commit statuses were read.");
    const failed: FailedCheck[] = [];
    for (const { id, name, conclusion, output, html_url, app } of runs ?? []) {
      if (conclusion !== "failure" && conclusion !== "timed_out") continue;
      const notes =
        output.annotations_count > 0
          ? await paginate("GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations", {
              ...all,
              check_run_id: Number(id),
            })
          : [];
      const parts = [
        output.title,
        output.summary,
        output.text,
        ...notes.map(({ path, start_line, message }) => `${path}:${start_line}: ${message}`),
        app?.slug === "github-actions" && (await endOfLog(Number(id))),
      ];
      failed.push({ name, url: html_url ?? "", output: parts.filter(Boolean).join("\n") });
    }
    return failed;
  }

  /** A job of GitHub Actions says little outside its log. What follows its last error is only the clearing up. */
  async function endOfLog(job_id: number): Promise<string> {
    const log = await unless(
      [403, 404, 410],
      request("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { ...at, job_id }),
    );
    const lines = (typeof log?.data === "string" ? log.data : "").split("\n").map((line) => line.replace(/^\S+Z /, ""));
    const end = lines.findLastIndex((line) => line.startsWith("##[error]")) + 1 || lines.length;
    return lines.slice(Math.max(0, end - LOG_LINES), end).join("\n");
  }

  return {
    async verify() {
      const { permissions, archived } = (await request("GET /repos/{owner}/{repo}", at)).data;
      // An app's token is shown no permissions at all.
      if (archived || (permissions?.pull && !permissions.push)) throw readOnly(repository);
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
        if (!(error instanceof Refusal && /draft pull requests are not supported/i.test(error.message))) throw error;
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
      const below = await paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", {
        ...all,
        issue_number: number,
      });
      const states = new Map(reviews.map(({ id, state }) => [String(id), state]));
      const stateOf = (review: unknown): string | undefined => states.get(String(review));
      return [
        ...reviews
          .filter(({ state }) => state !== "PENDING")
          .map((review) => toComment("review", review, review.state === "APPROVED" || review.state === "DISMISSED")),
        ...onLines
          .filter((comment) => stateOf(comment.pull_request_review_id) !== "PENDING")
          .map((comment) => ({
            ...toComment("line", comment, stateOf(comment.pull_request_review_id) === "DISMISSED"),
            thread: {
              id: String(comment.in_reply_to_id ?? comment.id),
              path: comment.path,
              line: (comment.original_line ?? comment.line ?? 0) * (comment.side === "LEFT" ? -1 : 1),
              commit: comment.original_commit_id,
              hunk: comment.diff_hunk,
            },
          })),
        ...below.map((comment) => toComment("comment", comment, false)),
      ];
    },
    async listFailedChecks(ref) {
      const statuses = await paginate("GET /repos/{owner}/{repo}/commits/{ref}/statuses", { ...all, ref });
      // The newest comes first, and takes the place of the others of its name.
      const latest = new Map(statuses.toReversed().map((status) => [status.context, status]));
      return [
        ...(await failedRuns(ref)),
        ...[...latest.values()]
          .filter(({ state }) => state === "failure" || state === "error")
          .map(({ context, target_url, description }) => ({
            name: context,
            url: target_url ?? "",
            output: description ?? "",
          })),
      ];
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

function connect(baseUrl: string, connection: Connection): Octokit & ReturnType<typeof paginateRest> {
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const client = new (Octokit.plugin(paginateRest))({
    baseUrl,
    auth: connection.token,
    userAgent: "bmad-swarm",
    request: { fetch: forgeFetch(connection), log: quiet },
  });
  client.hook.error("request", (error) => {
    throw isBmadError(error.cause) ? error.cause : error;
  });
  return client;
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
  };
}

function toComment(kind: string, { id, user, body = "", html_url }: Written, settled: boolean): Comment {
  return { key: `${kind}-${id}`, author: user?.login ?? "ghost", body, url: html_url, settled };
}

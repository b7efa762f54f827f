import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { validate } from "@octokit/graphql-schema";
import { expect, onTestFinished } from "vitest";
import { mockActions } from "./github-actions.js";
import { operationOf } from "./github-schema.js";
import type { Hosted } from "./hosted.js";

const TOKEN = "ghp_madeUpForThisTest";
const REPO = "/repos/{owner}/{repo}";
/** So short that every list has several pages. */
const PAGE = 2;

const PROTECTION = `#!/bin/sh
while read old new ref; do
  [ "$ref" != refs/heads/main ] || { echo "GH006: Protected branch update failed"; exit 1; }
  for commit in $(git rev-list "$new" --not --all); do
    git verify-commit "$commit" 2>/dev/null || { echo "GH013: Commits must have verified signatures"; exit 1; }
  done
done
`;

/** GitHub refuses a push that changes a workflow, unless the token has a scope for that alone. */
const WORKFLOW_SCOPE = `#!/bin/sh
git log --name-only --format= "$3" --not --all | grep -q '^.github/workflows/' || exit 0
echo 'refusing to allow a Personal Access Token to create or update workflow without \`workflow\` scope'; exit 1
`;

/** What a fine-grained token needs for a request. No permission opens the check runs of a private repository. */
const PERMISSIONS: [RegExp, string][] = [
  [/check-runs/, "checks"],
  [/actions/, "actions"],
  [/statuses/, "statuses"],
  [/pulls|issues/, "pull_requests"],
];

/** A classic token has scopes. A fine-grained one has permissions, and nothing tells which. */
type Token = { scopes: string } | { permissions: Record<string, "read" | "write"> };

type Trouble = (request: string) => { status: number; headers?: Record<string, string>; message?: string } | undefined;

/**
 * A stand-in for a GitHub Enterprise server, with real git behind it. Each REST request and reply, and each GraphQL
 * query, is held to GitHub's published schemas, and the test fails if one departs from them. They do not describe
 * outages or a token's refusals, which follow GitHub's docs and its users' reports.
 */
export async function startGitHub() {
  const root = mkdtempSync(join(tmpdir(), "github-"));
  const bare = join(root, "team/shop.git");
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  writeFileSync(join(root, ".gitconfig"), "[user]\nname = GitHub\nemail = github@example.com\n");
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", bare], { env });
  const git = (...args: string[]) => execFileSync("git", args, { cwd: bare, env, encoding: "utf8" }).trim();

  const [pulls, issues, reviews, onLines, below, statuses] = [[], [], [], [], [], []];
  const actions = mockActions(REPO, (id) => `${origin}/logs/${id}`);
  const resolved = new Set<number>();
  const departures: string[] = [];
  let trouble: Trouble | undefined;
  let token: Token = { scopes: "repo, workflow" };
  let mustBeUpToDate = false;
  let lastId = 100;
  function written(who: string, body: string) {
    const login = who === "bot" ? "coderabbitai[bot]" : who;
    return { id: ++lastId, user: { login, type: /^Copilot$|\[bot\]$/.test(login) ? "Bot" : "User" }, body };
  }
  function commented(who: string, body: string) {
    const at = new Date(lastId * 1000).toISOString();
    return { ...written(who, body), created_at: at, updated_at: at };
  }
  const pullOf = (number) => pulls.find((pull) => pull.number === Number(number));
  function shown(pull) {
    // A merged pull request keeps its last commit, whatever becomes of its branch.
    const sha = git("rev-parse", pull.merged_at ? `refs/pull/${pull.number}/head` : pull.head.ref);
    return { ...pull, head: { ref: pull.head.ref, sha } };
  }
  function inFull(pull) {
    const isBehind = mustBeUpToDate && git("rev-list", `${shown(pull).head.sha}..main`) !== "";
    return { ...shown(pull), mergeable_state: isBehind ? "behind" : "clean" };
  }
  const on = (list, key) => list.filter(([owner]) => String(owner) === String(key)).map(([, item]) => item);
  const added = (list, key, item) => list[list.push([key, item]) - 1][1];
  const tooLong = ({ body }) => body.length > 65_536 && [422, { message: "Body is too long" }];

  const routes = {
    ...actions.routes,
    [`GET ${REPO}/issues/{issue_number}`]: ([number]) => {
      const issue = issues.find((each) => each.number === Number(number));
      return issue ? [200, issue] : [404, {}];
    },
    // These are the user's, and not the token's.
    [`GET ${REPO}`]: () => [200, { private: true, permissions: { admin: false, push: true, pull: true } }],
    [`GET ${REPO}/pulls`]: (_, query) => [
      200,
      pulls
        .filter(({ state, head }) => state === query.get("state") && `team:${head.ref}` === query.get("head"))
        .map(shown),
    ],
    [`POST ${REPO}/pulls`]: (_, __, { head, base, ...text }) => {
      if (pulls.some((pull) => pull.state === "open" && pull.head.ref === head)) return [422, { message: "It exists" }];
      if (head === base) return [422, { message: `No commits between ${base} and ${head}` }];
      const number = pulls.length + issues.length + 1;
      const own = { number, node_id: `PR_${number}`, html_url: `${origin}/team/shop/pull/${number}`, state: "open" };
      const pull = { ...own, ...text, head: { ref: head }, base: { ref: base } };
      return tooLong(text) || [201, shown(pulls[pulls.push(pull) - 1])];
    },
    [`GET ${REPO}/pulls/{pull_number}`]: ([number]) => [200, inFull(pullOf(number))],
    [`PATCH ${REPO}/pulls/{pull_number}`]: ([number], _, text) =>
      tooLong(text) || [200, shown(Object.assign(pullOf(number), text))],
    [`GET ${REPO}/pulls/{pull_number}/reviews`]: ([number]) => [200, on(reviews, number)],
    [`GET ${REPO}/pulls/{pull_number}/comments`]: ([number]) => [200, on(onLines, number)],
    [`POST ${REPO}/pulls/{pull_number}/comments/{comment_id}/replies`]: ([number, id], _, { body }) => {
      const first = on(onLines, number).find((comment) => comment.id === Number(id) && !comment.in_reply_to_id);
      if (!first) return [404, {}];
      return [201, added(onLines, number, { ...first, ...commented("developer", body), in_reply_to_id: first.id })];
    },
    [`GET ${REPO}/issues/{issue_number}/comments`]: ([number]) => [200, on(below, number)],
    [`POST ${REPO}/issues/{issue_number}/comments`]: ([number], _, { body }) => [
      201,
      added(below, number, commented("developer", body)),
    ],
    [`POST ${REPO}/statuses/{sha}`]: ([sha], _, status) => [201, added(statuses, sha, status)],
    [`GET ${REPO}/commits/{ref}/statuses`]: ([sha]) => [200, on(statuses, sha).reverse()],
    [`GET ${REPO}/collaborators/{username}/permission`]: ([user]) =>
      user === "Copilot"
        ? [404, { message: "Copilot is not a user" }]
        : [200, { permission: user === "outsider" ? "read" : user.endsWith("%5D") ? "none" : "write" }],
  };

  function mayCall(route: string) {
    const needed = PERMISSIONS.find(([path]) => path.test(route))?.[1];
    if (!needed || "scopes" in token) return true;
    return token.permissions[needed] === "write" || (token.permissions[needed] === "read" && route.startsWith("GET"));
  }

  function rest({ method }: IncomingMessage, url: URL, body, response: ServerResponse) {
    for (const [route, handle] of Object.entries(routes)) {
      const pattern = route.replace(REPO, "/api/v3/repos/team/shop").replace(/\{\w+\}/g, "([^/]+)");
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${url.pathname}`);
      if (!match) continue;
      const operation = operationOf(route);
      operation.checkRequest(url.searchParams, body);
      if (!mayCall(route)) return send(response, 403, { message: "Resource not accessible by personal access token" });
      if (/statuses\/0+$/.test(url.pathname)) return send(response, 422, { message: "No commit found for SHA" });
      const [status, data, wrapper] = handle(match.slice(1), url.searchParams, body);
      if (status === 302) return response.writeHead(302, { location: data }).end(operation.reply(302, undefined));
      if (!Array.isArray(data)) return send(response, status, operation.reply(status, data));
      const page = Number(url.searchParams.get("page") ?? 1);
      url.searchParams.set("page", String(page + 1));
      if (data.length > page * PAGE) response.setHeader("link", `<${url.href}>; rel="next"`);
      const items = data.slice((page - 1) * PAGE, page * PAGE);
      return send(
        response,
        status,
        operation.reply(status, wrapper ? { total_count: data.length, [wrapper]: items } : items),
      );
    }
    throw new Error(`The mock has no ${method} ${url.pathname}.`);
  }

  function graphql({ query, variables }, response: ServerResponse) {
    const [invalid] = validate(query);
    if (invalid) throw invalid;
    if (query.includes("reviewThreads")) {
      const threads = on(onLines, variables.number).filter(({ in_reply_to_id }) => !in_reply_to_id);
      const end = Number(variables.after) + PAGE;
      const nodes = threads
        .slice(end - PAGE, end)
        .map(({ id }) => ({ isResolved: resolved.has(id), comments: { nodes: [{ fullDatabaseId: String(id) }] } }));
      const reviewThreads = { nodes, pageInfo: { hasNextPage: end < threads.length, endCursor: String(end) } };
      return void send(response, 200, { data: { repository: { pullRequest: { reviewThreads } } } });
    }
    const [name] = /markPullRequestReadyForReview|convertPullRequestToDraft/.exec(query) ?? [];
    pulls.find(({ node_id }) => node_id === variables.id).draft = name === "convertPullRequestToDraft";
    send(response, 200, { data: { [name as string]: { clientMutationId: null } } });
  }

  function serveGit({ method, headers }: IncomingMessage, url: URL, input: Buffer, response: ServerResponse) {
    const password = Buffer.from(headers.authorization?.slice(6) ?? "", "base64")
      .toString()
      .split(":")[1];
    if (password !== TOKEN && password !== "a-password") {
      return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    }
    const cgi = {
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "someone",
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers["content-type"],
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
    };
    const { stdout } = spawnSync("git", ["http-backend"], { input, env: { ...env, ...cgi } });
    const split = stdout.indexOf("\r\n\r\n");
    const type = /Content-Type: (.*)/.exec(stdout.subarray(0, split).toString())?.[1] ?? "text/plain";
    return response.writeHead(200, { "content-type": type }).end(stdout.subarray(split + 4));
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url ?? "", origin);
    const input = await buffer(request);
    response.setHeader("x-github-enterprise-version", "3.19.0");
    const fault = trouble?.(`${request.method} ${url.pathname}`);
    if (fault) return send(response, fault.status, { message: fault.message }, fault.headers);
    if (url.pathname.startsWith("/team/shop.git/")) return serveGit(request, url, input, response);
    if (url.pathname.startsWith("/logs/")) {
      return response
        .writeHead(200, { "content-type": "text/plain" })
        .end(actions.logOf(Number(url.pathname.slice(6))));
    }
    if (!/^\/api\/(v3\/|graphql)/.test(url.pathname)) return send(response, 404, { message: "Not Found" });
    if (request.headers.authorization !== `token ${TOKEN}`) return send(response, 401, { message: "Bad credentials" });
    if ("scopes" in token) response.setHeader("x-oauth-scopes", token.scopes);
    const body = input.length > 0 ? JSON.parse(input.toString()) : undefined;
    return url.pathname === "/api/graphql" ? graphql(body, response) : rest(request, url, body, response);
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error) => {
      departures.push(error.message);
      send(response, 400, { message: error.message });
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true, force: true });
    expect(departures).toEqual([]);
  });

  const threadAt = (number, { path, line }) =>
    on(onLines, number).find((each) => each.path === path && each.original_line === line);

  const hosted: Hosted = {
    bot: "coderabbitai[bot]",
    env: { GH_TOKEN: TOKEN },
    url: `${origin}/team/shop.git`,
    reviewerUrl: `${origin.replace("//", "//reviewer:a-password@")}/team/shop.git`,
    async protect(box) {
      const key = join(box.home, "key");
      execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
      const settings = { "commit.gpgsign": "true", "gpg.format": "ssh", "user.signingkey": key };
      for (const setting of Object.entries(settings)) box.git("config", "--global", ...setting);
      writeFileSync(join(root, "signers"), `test@example.com ${readFileSync(`${key}.pub`, "utf8")}`);
      git("config", "gpg.ssh.allowedSignersFile", join(root, "signers"));
      writeFileSync(join(bare, "hooks/pre-receive"), PROTECTION, { mode: 0o755 });
    },
    async openPulls() {
      return pulls
        .filter(({ state }) => state === "open")
        .map(shown)
        .map(({ number, title, body, draft, head }) => ({
          number,
          title,
          body,
          draft,
          branch: head.ref,
          head: head.sha,
        }));
    },
    async editBody(number, body) {
      pullOf(number).body = body;
    },
    async openIssue(who, title, body) {
      const number = pulls.length + issues.length + 1;
      issues.push({ ...written(who, body), number, title, state: "open", html_url: `${origin}/issues/${number}` });
      return number;
    },
    async isOpen(number) {
      return issues.find((each) => each.number === number).state === "open";
    },
    async comment(who, number, body, place) {
      if (!place) return void added(below, number, commented(who, body));
      const reviewer = who === "Copilot" ? "copilot-pull-request-reviewer[bot]" : who;
      const summary = { bot: "**Actionable comments posted: 1**", Copilot: "## Pull request overview\n\nAdds a part." };
      const review = added(reviews, number, { ...written(reviewer, summary[who] ?? ""), state: "COMMENTED" });
      const first = threadAt(number, place);
      const where = first
        ? { ...first, in_reply_to_id: first.id }
        : { path: place.path, original_line: place.line, original_commit_id: shown(pullOf(number)).head.sha };
      added(onLines, number, { ...where, ...commented(who, body), pull_request_review_id: review.id });
    },
    async answers(number) {
      return [...on(below, number), ...on(onLines, number)]
        .filter(({ user }) => user.login === "developer")
        .map(({ body, path }) => ({ body, path }));
    },
    async failChecks(commit, outputs) {
      actions.runWorkflow(
        commit,
        Object.fromEntries(Object.entries(outputs).map(([name, fails]) => [name, { fails }])),
      );
    },
    async statusOf(commit, context) {
      return on(statuses, commit).findLast((status) => status.context === context)?.state;
    },
    async squashMerge(number) {
      const pull = pullOf(number);
      const tree = git("merge-tree", "--write-tree", "main", pull.head.ref);
      const commit = git("commit-tree", tree, "-p", "main", "-m", `${pull.title} (#${number})`);
      git("update-ref", "refs/heads/main", commit);
      git("update-ref", `refs/pull/${number}/head`, pull.head.ref);
      Object.assign(pull, { state: "closed", merged_at: "2026-01-01T00:00:00Z", merge_commit_sha: commit });
      for (const issue of issues) if (pull.body.includes(`Closes #${issue.number}.`)) issue.state = "closed";
    },
  };

  return {
    ...hosted,
    runWorkflow: actions.runWorkflow,
    reruns: actions.reruns,
    setTrouble: (next?: Trouble) => void (trouble = next),
    setToken(next: Token) {
      token = next;
      const mayChangeWorkflows = "scopes" in next ? next.scopes.includes("workflow") : next.permissions.workflows;
      writeFileSync(join(bare, "hooks/update"), mayChangeWorkflows ? "#!/bin/sh\n" : WORKFLOW_SCOPE, { mode: 0o755 });
    },
    requireUpToDate: () => void (mustBeUpToDate = true),
    resolve: (number: number, place) => void resolved.add(threadAt(number, place).id),
    close: (number: number) => void (pullOf(number).state = "closed"),
  };
}

function send(response: ServerResponse, status: number, data: unknown, headers = {}) {
  return response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
}

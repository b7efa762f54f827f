import { isBmadError } from "@bmad/core";
import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { retry } from "@octokit/plugin-retry";
import type { Connection } from "./forge.js";
import { ForgeRefusal, forgeFetch, RateLimit } from "./http.js";

export type GitHubClient = Octokit & ReturnType<typeof paginateRest>;

const RETRIES = 2;
/** The plugin waits for one second, and then for four. */
const RETRY_SPAN_MS = 5000;

/** An Octokit that throws only our errors, and retries a read that got no answer and what met a brief rate limit. */
export function connect(baseUrl: string, connection: Connection): GitHubClient {
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const client = new (Octokit.plugin(paginateRest, selectRetries, retry))({
    baseUrl,
    auth: connection.token,
    userAgent: "bmad-swarm",
    request: { fetch: forgeFetch(connection), log: quiet },
    retry: { retries: RETRIES },
  });
  client.hook.error("request", (error) => {
    throw isBmadError(error.cause) ? error.cause : error;
  });
  client.hook.after("request", ({ data }, { url }) => {
    const [problem] = url.endsWith("/graphql") ? ((data as { errors?: { message: string }[] }).errors ?? []) : [];
    if (problem) throw new ForgeRefusal(422, problem.message);
  });
  return client;

  /** Octokit gives status 500 to all that `fetch` throws, and its plugin would retry all of that. */
  function selectRetries(octokit: Octokit): void {
    octokit.hook.error("request", (error, options) => {
      // A write that got no answer may still have been carried out.
      const isRead = options.method === "GET" || String(options.query).startsWith("query");
      const isBrief = error.cause instanceof RateLimit && error.cause.waitMs <= RETRY_SPAN_MS;
      const mayRetry = (isBrief || (isRead && isBmadError(error.cause, "forge-down"))) && !connection.signal?.aborted;
      // A copy, since the plugin counts attempts in it and requests share the default one.
      options.request = { ...options.request, retries: mayRetry ? RETRIES : 0 };
      throw error;
    });
  }
}

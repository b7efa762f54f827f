import { randomUUID } from "node:crypto";
import { BmadError } from "@bmad/core";
import { type Git, type GitResult, readConfig, UNATTENDED } from "./git.js";
import { withoutCredentials } from "./remote-spec.js";

/** Where a branch's work is sent. */
export interface PushTarget {
  remote: string;
  /** The branch's name there. */
  base: string;
  /** Where pushes go, and then the address as it was written, before `insteadOf`. They may hold credentials. */
  urls: string[];
  /** Used over HTTP at one origin, in place of the user's credential helpers. */
  login?: { origin: string; token: string } | undefined;
}

const TIMEOUT_MS = 600_000;

/** The token goes by the environment, so no argument shows it. */
const HELPER = '!f() { test "$1" != get || printf "username=x-access-token\\npassword=%s\\n" "$BMAD_PUSH_TOKEN"; }; f';

/** The remote that `git push` would choose for `branch`. `undefined` if there is none, or no way to choose. */
export async function findPushTarget(git: Git, branch: string): Promise<PushTarget | undefined> {
  const remotes = (await git.run(["remote"])).split("\n").filter(Boolean);
  const keys = [
    `branch.${branch}.pushRemote`,
    "remote.pushDefault",
    `branch.${branch}.remote`,
    `branch.${branch}.merge`,
  ];
  const [own, usual, upstream, merge] = await Promise.all(keys.map((key) => readConfig(git, key)));
  const only = remotes.length === 1 ? remotes[0] : undefined;
  const remote = [own, usual, upstream, "origin", only].find((name) => name && remotes.includes(name));
  if (remote === undefined) return undefined;
  const urls = [
    await git.run(["remote", "get-url", "--push", "--", remote]),
    await readConfig(git, `remote.${remote}.url`),
  ];
  const base = merge && remote === upstream ? merge.replace(/^refs\/heads\//, "") : branch;
  return { remote, base, urls: urls.filter((url) => url !== undefined) };
}

/** Fetches one branch into its remote-tracking ref. Resolves to its tip, or `undefined` if the remote lacks it. */
export function fetchBranch(git: Git, target: PushTarget, branch: string): Promise<string | undefined> {
  return fetchRef(git, target, `refs/heads/${branch}`, `refs/remotes/${target.remote}/${branch}`);
}

/** The last commit of a pull request, which GitHub and Gitea keep after its branch has moved on or gone. */
export async function fetchPullHead(git: Git, target: PushTarget, number: number): Promise<string | undefined> {
  const temporary = `refs/bmad-swarm/pull-${number}`;
  const commit = await fetchRef(git, target, `refs/pull/${number}/head`, temporary);
  await git.run(["update-ref", "-d", temporary]);
  return commit;
}

async function fetchRef(git: Git, target: PushTarget, ref: string, tracking: string): Promise<string | undefined> {
  const flags = [
    "--quiet",
    "--no-tags",
    "--no-prune",
    "--no-recurse-submodules",
    "--no-write-fetch-head",
    "--no-auto-gc",
  ];
  const result = await reach(git, target, ["fetch", ...flags, "--", target.remote, `+${ref}:${tracking}`]);
  if (result.exitCode === 0) return git.run(["rev-parse", tracking]);
  if (result.stderr.includes("couldn't find remote ref")) return undefined;
  throw unreachable(target, result);
}

/** Throws unless the remote can be reached, and lets us push. It changes nothing there. */
export async function checkPush(git: Git, target: PushTarget, commit: string): Promise<void> {
  const result = await push(git, target, `${commit}:refs/heads/swarm/${randomUUID()}`, ["--dry-run", "--no-verify"]);
  if (result.exitCode !== 0) throw unreachable(target, result);
}

/** Pushes one branch and nothing else, never by force. Resolves to what the remote said. */
export async function pushBranch(git: Git, target: PushTarget, commit: string, branch: string): Promise<string> {
  const { exitCode, stderr } = await push(git, target, `${commit}:refs/heads/${branch}`, []);
  if (exitCode === 0) return withoutCredentials(stderr);
  const said = withoutCredentials(stderr.replace(/^hint:.*\n?/gm, "")).trim();
  throw new BmadError("push-refused", `${branch} could not be pushed to ${target.remote}.\n${said}`, {
    hint: "Nothing is lost. Correct what git reports, then run the same command again.",
  });
}

function push(git: Git, target: PushTarget, refspec: string, flags: string[]): Promise<GitResult> {
  const { remote } = target;
  const alone = ["--no-follow-tags", "--recurse-submodules=no"];
  return reach(git, target, ["-c", `remote.${remote}.mirror=false`, "push", ...alone, ...flags, "--", remote, refspec]);
}

function reach(git: Git, { login }: PushTarget, args: string[]): Promise<GitResult> {
  // The user's own helpers are switched off, since git would hand them the token to store.
  const settings = login ? ["-c", "credential.helper=", "-c", `credential.${login.origin}.helper=${HELPER}`] : [];
  const env = { ...UNATTENDED, ...(login && { BMAD_PUSH_TOKEN: login.token }) };
  return git.attempt([...settings, ...args], { env, timeoutMs: TIMEOUT_MS });
}

function unreachable({ remote }: PushTarget, { stderr }: GitResult): BmadError {
  return new BmadError("remote-unreachable", `The remote ${remote} cannot be used: ${withoutCredentials(stderr)}`, {
    hint: `Check that \`git push ${remote}\` works without a prompt, then run the same command again.`,
  });
}

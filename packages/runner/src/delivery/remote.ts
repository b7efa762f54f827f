import { BmadError } from "@bmad/core";
import {
  type Forge,
  findForge,
  isSameHost,
  loadToken,
  openForge,
  type Pull,
  resolveRemoteUrl,
  type WebAddress,
} from "@bmad/forge";
import { checkPush, fetchBranch, findPushTarget, isAncestor, type PushTarget } from "@bmad/git";
import type { Publication } from "../engine/publication.js";
import { headOf, type RunBase } from "../history/waiting.js";
import type { Runner } from "../runner.js";
import { askAboutUnpushed, type Publishing } from "./unpushed.js";

interface Located {
  target: PushTarget;
  web: WebAddress | undefined;
  /** `undefined` where we can only push. */
  forge: Forge | undefined;
}

/** A remote that has been seen to take our pushes. */
export interface Remote extends Located {
  /** The user's own commits that they have agreed to have pushed along. */
  allowed: string[];
  /** A pull request that has been closed stays so, and no other takes its place. */
  updateOnly?: boolean;
}

/** The remote of a branch, and its forge. */
export async function locateRemote(runner: Runner, { base }: RunBase): Promise<Located> {
  const { repo, signal, onNotice, forge: { env = {}, ...settings } = {} } = runner;
  if (base === null) {
    throw refusal("no-base-branch", "A pull request needs a branch to join, and HEAD is detached.", "Check one out.");
  }
  const found = await findPushTarget(repo.git, base);
  if (!found) {
    const hint =
      "Add one with `git remote add origin <url>`, or choose one with `git config remote.pushDefault <name>`.";
    throw refusal("no-remote", `There is no remote to push ${base}'s work to.`, hint);
  }
  const [pushedTo, written] = await Promise.all(found.urls.map((url) => resolveRemoteUrl(url, repo.env)));
  const web = pushedTo ?? written;
  const address = await findForge(web, settings);
  if (!address) return { target: found, web, forge: undefined };
  const token = await loadToken(address, env);
  const login = pushedTo && isSameHost(address, pushedTo) ? { origin: pushedTo.origin, token } : undefined;
  return { target: { ...found, login }, web, forge: await openForge(address, { token, signal, onNotice }) };
}

/** Checks the remote and the token first, so that a push that would fail is found before an agent is paid. */
export async function connectRemote(runner: Runner, from: RunBase, publishing: Publishing): Promise<Remote> {
  const { git } = runner.repo;
  const located = await locateRemote(runner, from);
  const { target, forge } = located;
  await forge?.verify(target.base);
  const baseTip = await fetchBranch(git, target, target.base);
  if (baseTip === undefined) {
    const hint = `Push it first, with \`git push ${target.remote} ${from.base}\`.`;
    throw refusal("no-remote-base", `${target.remote} has no branch ${target.base} for a pull request to join.`, hint);
  }
  await checkPush(git, target, baseTip);
  const allowed = await askAboutUnpushed(runner, from, target, publishing);
  if (!forge) {
    runner.onNotice?.(
      `${target.remote} is not known to be GitHub or Gitea, so you will open the pull request yourself.`,
    );
  }
  return { ...located, allowed };
}

/** Throws if the branch's last pull request was merged, and the user has not pulled that. */
export async function refuseUnpulled(
  { repo }: Runner,
  from: RunBase,
  { forge }: Remote,
  { number }: Publication,
): Promise<void> {
  const pull: Pull | undefined = forge && number ? await forge.getPull(number) : undefined;
  if (!pull?.mergedAs) return;
  const head = await headOf(repo, from);
  // The commit is unknown here if the base has since been rewritten.
  if (head && (await isAncestor(repo.git, pull.mergedAs, head).catch(() => true))) return;
  throw new BmadError("pull-request-merged", `${pull.url} is merged, and ${from.base} does not have that yet.`, {
    hint: "Run `git pull` first.",
    kind: "conflict",
  });
}

function refusal(code: string, message: string, hint: string): BmadError {
  return new BmadError(code, message, { hint, kind: "usage" });
}

import { BmadError } from "@bmad/core";
import {
  type Forge,
  findForge,
  isSameHost,
  openForge,
  type Pull,
  parseRemoteUrl,
  tokenFor,
  type WebAddress,
} from "@bmad/forge";
import { checkPush, fetchBranch, findPushTarget, isAncestor, type PushTarget } from "@bmad/git";
import type { Publication } from "../engine/publication.js";
import { headOf, type RunBase } from "../history/waiting.js";
import type { Runner } from "../runner.js";

/** A remote that has been seen to take our pushes. */
export interface Remote {
  target: PushTarget;
  web: WebAddress | undefined;
  /** `undefined` where we can only push. */
  forge: Forge | undefined;
}

/** Makes every refusal that the remote or the token would cause, so that it comes before anything is spent. */
export async function connectRemote(runner: Runner, from: RunBase): Promise<Remote> {
  const { site: repo, signal, onNotice, forge: { env = {}, ...settings } = {} } = runner;
  if (from.base === null) {
    throw refusal("no-base-branch", "A pull request needs a branch to join, and HEAD is detached.", "Check one out.");
  }
  const found = await findPushTarget(repo.git, from.base);
  if (!found) {
    const hint =
      "Add one with `git remote add origin <url>`, or choose one with `git config remote.pushDefault <name>`.";
    throw refusal("no-remote", `There is no remote to push ${from.base}'s work to.`, hint);
  }
  const [pushedTo, written] = found.urls.map(parseRemoteUrl);
  const web = pushedTo ?? written;
  const address = await findForge(web, settings);
  const token = address && tokenFor(address, env);
  const forge = address && token ? await openForge(address, { token, signal, onNotice }) : undefined;
  await forge?.verify();
  const takesToken = address && token && pushedTo && isSameHost(address, pushedTo);
  const target = takesToken ? { ...found, login: { origin: pushedTo.origin, token } } : found;

  const baseTip = await fetchBranch(repo.git, target, target.base);
  if (baseTip === undefined) {
    const hint = `Push it first, with \`git push ${target.remote} ${from.base}\`.`;
    throw refusal("no-remote-base", `${target.remote} has no branch ${target.base} for a pull request to join.`, hint);
  }
  await checkPush(repo.git, target, baseTip);
  const head = await headOf(repo, from);
  if (head !== undefined && !(await isAncestor(repo.git, head, baseTip))) {
    onNotice?.(`${from.base} has commits that ${target.remote} lacks. They will be part of the pull request.`);
  }
  if (!forge) {
    onNotice?.(`${target.remote} is not known to be GitHub or Gitea, so you will open the pull request yourself.`);
  }
  return { target, web, forge };
}

/** The pull request that was last opened for a branch. Throws if it was merged, and the user has not pulled that. */
export async function lastPull(
  { site: repo }: Runner,
  from: RunBase,
  { forge }: Remote,
  { number }: Publication,
): Promise<Pull | undefined> {
  const pull = forge && number ? await forge.getPull(number) : undefined;
  if (!pull?.mergedAs) return pull;
  const head = await headOf(repo, from);
  // The commit is unknown here if the base has since been rewritten.
  if (head && (await isAncestor(repo.git, pull.mergedAs, head).catch(() => true))) return pull;
  throw new BmadError("pull-request-merged", `${pull.url} is merged, and ${from.base} does not have that yet.`, {
    hint: "Run `git pull` first.",
    kind: "conflict",
  });
}

function refusal(code: string, message: string, hint: string): BmadError {
  return new BmadError(code, message, { hint, kind: "usage" });
}

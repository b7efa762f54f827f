import { BmadError, isBmadError } from "@bmad/core";
import { type Forge, manualLink, type Pull, renderBody, STATUS_CONTEXT, updateBody } from "@bmad/forge";
import { changedFiles, mergeBase, pushBranch } from "@bmad/git";
import { subjectLine } from "../driver/commits.js";
import type { Run } from "../driver/run.js";
import type { Publication } from "../engine/publication.js";
import type { RunState } from "../engine/state.js";
import { inspectRuns } from "../history/inspect.js";
import { describeRun } from "../history/view.js";
import { headOf, publicationOf, waitingTip } from "../history/waiting.js";
import { moveUnmerged } from "./follow-up.js";
import type { Remote } from "./remote.js";
import { answerFeedback } from "./revise.js";
import { type Description, describeBranch } from "./summary.js";
import { takeInBase, takeInPushed } from "./take-in.js";
import { refuseUnpushed } from "./unpushed.js";

/** Pushes the branch, and opens its pull request or updates the open one. Each step can be taken again after a failure. */
export async function publish(run: Run, remote: Remote): Promise<void> {
  await note(run, { ...(await publicationOf(run.repo, run.state)), problem: null });
  try {
    if (await hasWorkToShow(run)) await pushAndDescribe(run, remote);
  } catch (error) {
    if (!isBmadError(error) || run.context.signal?.aborted) throw error;
    await note(run, { problem: { code: error.code, message: error.message, hint: error.hint } });
  }
}

async function hasWorkToShow({ repo, spec, state, context }: Run): Promise<boolean> {
  const head = await headOf(repo, spec);
  const base = head && (await mergeBase(repo.git, head, state.tip));
  const isEmpty = base !== undefined && (await changedFiles(repo.git, base, state.tip)).length === 0;
  if (!isEmpty && (await waitingTip(repo, state, head))) return true;
  context.onNotice?.(`${spec.branch} has nothing that ${spec.base} lacks, so nothing was pushed.`);
  return false;
}

async function pushAndDescribe(run: Run, remote: Remote): Promise<void> {
  const { repo, context } = run;
  const { target, forge, web } = remote;
  const last = await lastPull(run.state, forge);
  if (forge && last && !(await hasPlace(run, remote, last))) return answerFeedback(run, forge, last.number);
  const branch = await takeInPushed(run, remote, run.state.publication ?? {});
  await takeInBase(run, remote, last?.state === "open" && last.needsBase);
  await refuseUnpushed(run, target, remote.allowed);
  const { tip } = run.state;
  const said = await pushBranch(repo.git, target, tip, branch).catch(explainRefusal);
  await note(run, { remote: target.remote, branch, base: target.base, pushed: tip });
  const open = await forge?.findOpenPull(branch);
  // It was merged or closed just as we pushed.
  if (!open && last?.state === "open" && (await lastPull(run.state, forge))?.state !== "open") {
    return pushAndDescribe(run, remote);
  }

  const earlier = (await inspectRuns(repo)).filter((each) => each.branch === run.spec.branch && each.id < run.spec.id);
  await run.plan.reload(tip);
  const runs = [describeRun(run.state, { alive: true }), ...earlier];
  const description = describeBranch(runs, run.plan.stored, run.state.publication?.follows);
  const title = subjectLine(context, description.subject);
  if (!forge) {
    const url = manualLink(web, branch, target.base, said) ?? null;
    return note(run, { number: null, url, title, draft: description.draft, body: renderBody(description.summary) });
  }
  const pull = await setPull(run, forge, open, { branch, base: target.base, title }, description);
  await note(run, { number: pull.number, url: pull.url, body: null, title, draft: description.draft });
  await answerFeedback(run, forge, pull.number);
  await forge.setStatus(tip, { ...description.status, context: STATUS_CONTEXT, url: pull.url });
}

/** The pull request that the branch has now, or else the one that it last had. */
export async function lastPull(
  { publication, spec }: Pick<RunState, "publication" | "spec">,
  forge: Forge | undefined,
): Promise<Pull | undefined> {
  const { number, branch = spec.branch } = publication ?? {};
  const last = number ? await forge?.getPull(number) : undefined;
  return last?.state === "open" ? last : ((await forge?.findOpenPull(branch)) ?? last);
}

/** Whether to push at all, given what became of the `last` pull request. After a merge, it first moves what is left. */
async function hasPlace(run: Run, { target, updateOnly }: Remote, last: Pull): Promise<boolean> {
  if (last.state === "merged") return moveUnmerged(run, target, last);
  if (last.state === "open" || !updateOnly) return true;
  throw new BmadError("pull-request-closed", `${last.url} has been closed, so nothing more is pushed.`, {
    hint: "To open another, run `bmad-swarm resume --pr`.",
  });
}

function explainRefusal(error: unknown): never {
  if (!isBmadError(error) || !/without `workflows?` (?:scope|permission)/.test(error.message)) throw error;
  throw new BmadError(error.code, error.message, {
    hint: "The work changes .github/workflows. Give the token the scope `workflow` (`gh auth refresh --scopes workflow`) or let it write Workflows, then run the same command again.",
  });
}

async function setPull(
  { state: { publication: last } }: Run,
  forge: Forge,
  open: Pull | undefined,
  { branch, base, title }: { branch: string; base: string; title: string },
  { summary, draft }: Description,
): Promise<Pull> {
  if (!open) return forge.createPull(branch, base, { title, draft, body: updateBody("", summary) });
  const text = {
    title: open.title === last?.title ? title : open.title,
    draft: draft === last?.draft ? open.draft : draft,
    body: updateBody(open.body, summary),
  };
  const isSame = text.title === open.title && text.draft === open.draft && text.body === open.body;
  return isSame ? open : forge.updatePull(open, text);
}

function note(run: Run, publication: Publication): Promise<void> {
  return run.record({ type: "published", publication });
}

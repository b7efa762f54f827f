import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { forPage } from "../api/hints.js";
import { hasCode } from "../api/request.js";
import { projectApi, usePlace } from "../place.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";

export function PullRequestDialog({ run, onClose }: { run: RunView; onClose: () => void }): ReactNode {
  const action = useAction("POST", projectApi(usePlace().project, "runs", run.id, "resume"), onClose);
  // The error lists the unpushed commits, so a second press means that the user agrees to push them.
  const includeUnpushed = hasCode(action.error, "unpushed-commits");
  return (
    <FormDialog
      title={run.pullRequest?.number ? "Update the pull request?" : "Open a pull request?"}
      description={`This pushes ${run.branch}. If it is built on commits of yours that the remote lacks, you are asked first. The token is the server's.`}
      action={action}
      toBody={() => ({ pr: true, includeUnpushed })}
      submit={includeUnpushed ? "Push these commits too" : "Push branch"}
      danger={includeUnpushed}
      onClose={onClose}
    />
  );
}

export function PullRequestNotice({ run }: { run: RunView }): ReactNode {
  const { problem, number, url, draft, body, branch, remote } = run.pullRequest ?? {};
  if (problem) {
    return (
      <Notice state="warning" title={number ? "The pull request is not up to date" : "No pull request was opened"}>
        {forPage(`${problem.message} ${problem.hint}`)}
      </Notice>
    );
  }
  if (!number && !body) return null;
  const link = url && /^https?:\/\//.test(url) && (
    <a className="button" href={url} target="_blank" rel="noreferrer">
      {number ? "View pull request" : "Open it there"}
    </a>
  );
  const title = number ? `${draft ? "Draft pull request" : "Pull request"} ${number}` : `Pushed ${branch} to ${remote}`;
  return (
    <Notice state="done" title={title} action={link}>
      {body && <textarea readOnly rows={6} value={body} aria-label="The text for the pull request" />}
    </Notice>
  );
}

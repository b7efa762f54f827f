import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { projectApi, usePlace } from "../place.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";

export function PullRequestDialog({ run, onClose }: { run: RunView; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={run.pullRequest?.number ? "Update the pull request?" : "Open a pull request?"}
      description={`Only ${run.branch} is pushed. The token is the one that the server was started with.`}
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "resume"), onClose)}
      toBody={() => ({ pr: true })}
      submit="Push branch"
      onClose={onClose}
    />
  );
}

export function PullRequestNotice({ run }: { run: RunView }): ReactNode {
  const { problem, number, url, draft, body, branch, remote } = run.pullRequest ?? {};
  if (problem) {
    return (
      <Notice state="warning" title="The pull request is not up to date">
        {`${problem.message} ${problem.hint}`}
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

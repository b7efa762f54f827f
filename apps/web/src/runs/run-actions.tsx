import type { RunView } from "@bmad/sdk";
import { GitMerge, GitPullRequest, Play, Square, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { PreviewButton } from "../acceptance/preview.js";
import { useAction } from "../api/action.js";
import { projectApi, usePlace } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Choice, Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { PullRequestDialog } from "./pull-request.js";
import { budgetToResume, costOf } from "./run-summary.js";
import { TellButton } from "./steering.js";

interface Props {
  run: RunView;
  onClose: () => void;
}

export function RunActions({ run }: { run: RunView }): ReactNode {
  const { status, decisions, supersededBy, discarded, waitsToMerge: isUnmerged } = run;
  if (supersededBy || discarded) return null;
  // One that waits for an answer goes on when it gets it.
  const canResume = status === "failed" || status === "cancelled" || (status === "waiting" && decisions.length === 0);
  return (
    <div className="row">
      <TellButton run={run} />
      {(status === "running" || status === "waiting") && (
        <DialogButton dialog={(close) => <CancelDialog run={run} onClose={close} />}>
          <Square /> Cancel
        </DialogButton>
      )}
      {!run.merge?.merged && <PreviewButton run={run} />}
      {isUnmerged && status !== "waiting" && (
        <DialogButton dialog={(close) => <DiscardDialog run={run} onClose={close} />}>
          <Trash2 /> Discard
        </DialogButton>
      )}
      {canResume && (
        <DialogButton look="primary" dialog={(close) => <ResumeDialog run={run} onClose={close} />}>
          <Play /> Resume
        </DialogButton>
      )}
      {status === "done" && isUnmerged && (
        <DialogButton dialog={(close) => <PullRequestDialog run={run} onClose={close} />}>
          <GitPullRequest /> {run.pullRequest?.number ? "Update the pull request" : "Open a pull request"}
        </DialogButton>
      )}
      {status === "done" && isUnmerged && (
        <DialogButton look="primary" dialog={(close) => <MergeDialog run={run} onClose={close} />}>
          <GitMerge /> Merge
        </DialogButton>
      )}
    </div>
  );
}

function CancelDialog({ run, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="Cancel this run?"
      description="Its agents stop. Their work is kept, and you can resume it."
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "cancel"), onClose)}
      submit="Cancel run"
      danger
      onClose={onClose}
    />
  );
}

function DiscardDialog({ run, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="Discard this run's work?"
      description={`${run.branch} is deleted with all that it holds, unless you have committed on it. The next run builds those stories again.`}
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "discard"), onClose)}
      submit="Discard work"
      danger
      onClose={onClose}
    />
  );
}

function ResumeDialog({ run, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title="Resume this run"
      description="It takes your settings and plan as they are now. What is finished is not built again."
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "resume"), onClose)}
      toBody={({ has, number }) => ({ retry: has("retry"), budgetUsd: number("budget") ?? null })}
      submit="Resume run"
      onClose={onClose}
    >
      {run.tasks.some(({ state }) => state === "failed") && (
        <Choice name="retry" label="Give the failed tasks new attempts" defaultChecked />
      )}
      <Field label="Budget in US dollars" hint={`For the whole run. Spent so far: ${costOf(run, "not reported")}.`}>
        <input
          type="number"
          name="budget"
          min={0}
          step="any"
          defaultValue={budgetToResume(run) ?? ""}
          placeholder="None"
        />
      </Field>
    </FormDialog>
  );
}

function MergeDialog({ run, onClose }: Props): ReactNode {
  const base = run.base ?? "your checkout";
  return (
    <FormDialog
      title={`Merge into ${base}?`}
      description={`If ${base} has moved, the two are tested together first. Uncommitted changes are never overwritten.`}
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "resume"), onClose)}
      toBody={() => ({ merge: true })}
      submit="Merge run"
      onClose={onClose}
    />
  );
}

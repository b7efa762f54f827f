import type { RunResult, RunView, TaskView } from "@bmad/sdk";
import { MessageSquare, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { useInstructions } from "../api/queries.js";
import { type Place, pageOf, planApi, projectApi, usePlace } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Problem } from "../ui/notice.js";

/** A project's page lists its streams' runs too. */
function usePlanOf({ stream }: RunView): Place {
  return { project: usePlace().project, stream };
}

export function TellButton({ run, task }: { run: RunView; task?: TaskView }): ReactNode {
  return (
    <DialogButton dialog={(close) => <TellDialog run={run} task={task} onClose={close} />}>
      <MessageSquare /> {task ? "Change" : "Tell"}
    </DialogButton>
  );
}

export function StoryActions({ run, task }: { run: RunView; task: TaskView }): ReactNode {
  if (task.kind !== "story" || run.supersededBy || run.discarded) return null;
  const isOpen = task.state !== "done" && task.state !== "failed" && !task.cancelled;
  return (
    <>
      <TellButton run={run} task={task} />
      {isOpen && (run.status === "running" || run.status === "waiting") && (
        <DialogButton dialog={(close) => <StopDialog run={run} task={task} onClose={close} />}>
          <Square /> Stop
        </DialogButton>
      )}
    </>
  );
}

interface DialogProps {
  run: RunView;
  onClose: () => void;
}

function TellDialog({ run, task, onClose }: DialogProps & { task: TaskView | undefined }): ReactNode {
  const [place, navigate] = [usePlace(), useNavigate()];
  const plan = usePlanOf(run);
  const starts = task !== undefined && run.status !== "running";
  const action = useAction<{ started?: RunResult }>("POST", planApi(plan, "instructions"), ({ started }) => {
    onClose();
    if (started?.id && started.id !== run.id) void navigate(pageOf(place, "runs", started.id));
  });
  const forStory =
    task?.state === "done"
      ? "It is built, so a developer changes it, and brings its criteria up to date."
      : "Its developer follows this before it lands, and its reviewer holds it to that.";
  return (
    <FormDialog
      title={task ? `Change story ${task.story}` : "Tell the agents"}
      description={task ? forStory : "Every later brief has this, and unfinished stories take it in before they land."}
      action={action}
      toBody={({ text }) => ({ text: text("text"), story: task?.story, start: starts })}
      submit={starts ? "Tell and go on" : "Tell them"}
      onClose={onClose}
    >
      <Field label="Instruction">
        <textarea name="text" rows={3} required />
      </Field>
      <EarlierInstructions plan={plan} story={task?.story} />
    </FormDialog>
  );
}

function EarlierInstructions({ plan, story }: { plan: Place; story: string | undefined }): ReactNode {
  const all = useInstructions(plan).data?.instructions ?? [];
  const relevant = all.filter((each) => story === undefined || (each.story ?? story) === story);
  if (relevant.length === 0) return null;
  return (
    <section className="stack tight" aria-label="Instructions that stand">
      <small>Instructions that stand</small>
      {relevant.map((each) => (
        <InstructionRow key={each.id} plan={plan} {...each} />
      ))}
    </section>
  );
}

function InstructionRow({
  plan,
  id,
  story,
  text,
}: {
  plan: Place;
  id: string;
  story?: string;
  text: string;
}): ReactNode {
  const withdraw = useAction("DELETE", planApi(plan, "instructions", id));
  return (
    <>
      <div className="row">
        <span className="grow">{story ? `Story ${story}: ${text}` : text}</span>
        <button type="button" className="link" disabled={withdraw.isPending} onClick={() => withdraw.mutate(undefined)}>
          Withdraw
        </button>
      </div>
      <Problem error={withdraw.error} />
    </>
  );
}

function StopDialog({ run, task, onClose }: DialogProps & { task: TaskView }): ReactNode {
  return (
    <FormDialog
      title={`Stop story ${task.story}?`}
      description="Its work is kept, and the stories that do not need it go on."
      action={useAction("POST", projectApi(usePlace().project, "runs", run.id, "cancel"), onClose)}
      toBody={() => ({ story: task.story })}
      submit="Stop story"
      danger
      onClose={onClose}
    />
  );
}

import type { StreamChange } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { useSettings } from "../api/queries.js";
import { projectApi } from "../place.js";
import { Choice, Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { useShowChange } from "./remarks.js";

export function NewStreamDialog({ project, onClose }: { project: string; onClose: () => void }): ReactNode {
  const show = useShowChange({ replace: false });
  const create = useAction<StreamChange>("POST", projectApi(project, "streams"), (change) => {
    onClose();
    show(change);
  });
  return (
    <FormDialog
      title={`New stream in ${project}`}
      description="A stream is one piece of work, with its own plan, from idea to merge."
      action={create}
      toBody={(fields) => ({
        name: fields.text("name"),
        description: fields.text("description"),
        worktree: fields.has("worktree"),
      })}
      submit="Create stream"
      onClose={onClose}
    >
      <Field label="Name">
        <input type="text" name="name" required placeholder="card-payments" autoComplete="off" />
      </Field>
      <Field label="Description" hint="Optional.">
        <input type="text" name="description" autoComplete="off" />
      </Field>
      <Choice
        name="worktree"
        label="Give it a worktree"
        hint="A branch and a folder of its own, so that its code stays out of your checkout."
        defaultChecked={useSettings().data?.createWorktree}
      />
    </FormDialog>
  );
}

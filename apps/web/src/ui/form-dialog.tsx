import type { ReactNode } from "react";
import type { Action } from "../api/action.js";
import { Button } from "./button.js";
import { Dialog, type DialogProps } from "./dialog.js";
import { type Fields, onSubmit } from "./fields.js";
import { Problem } from "./notice.js";
import { StateIcon } from "./state.js";

interface FormDialogProps<Result> extends Omit<DialogProps, "children"> {
  action: Action<Result>;
  toBody?: (fields: Fields) => object;
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

/** A refusal is shown in the dialog, which keeps what was typed. */
export function FormDialog<Result>(props: FormDialogProps<Result>): ReactNode {
  const { action, toBody, submit, danger, disabled, children, onClose, ...dialog } = props;
  function close(): void {
    action.dismiss();
    onClose();
  }
  return (
    <Dialog {...dialog} onClose={close}>
      <form className="stack" onSubmit={onSubmit((fields) => action.mutate(toBody?.(fields)))}>
        {children}
        <Problem error={action.error} />
        <footer>
          <Button onClick={close}>Close</Button>
          <Button type="submit" look={danger ? "danger" : "primary"} disabled={disabled || action.isPending}>
            {action.isPending && <StateIcon state="working" quiet />}
            {submit}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

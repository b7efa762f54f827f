import type { ReactNode } from "react";
import { ApiError } from "../api/request.js";
import { Prose } from "./prose.js";
import { StateIcon, toneOf } from "./state.js";

interface NoticeProps {
  state: string;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Notice({ state, title, children, action }: NoticeProps): ReactNode {
  return (
    <div className={`notice ${toneOf(state)}`} role={state === "error" ? "alert" : "status"}>
      <StateIcon state={state} quiet />
      <div className="grow">
        <strong>
          <Prose>{title}</Prose>
        </strong>
        {children && <div>{typeof children === "string" ? <Prose>{children}</Prose> : children}</div>}
      </div>
      {action}
    </div>
  );
}

export function Problem({ error, action }: { error: Error | null; action?: ReactNode }): ReactNode {
  if (!error) return null;
  return (
    <Notice state="error" title={error.message} action={action}>
      {error instanceof ApiError && error.hint}
    </Notice>
  );
}

import type { ComponentProps, ReactNode } from "react";
import type { Action } from "../api/action.js";

export interface ButtonProps extends ComponentProps<"button"> {
  look?: "primary" | "danger";
}

export function Button({ look, ...button }: ButtonProps): ReactNode {
  return <button type="button" className={look ? `button ${look}` : "button"} {...button} />;
}

interface ActionButtonProps extends ButtonProps {
  action: Action;
  body?: object;
}

/** Sends its request, and is disabled until the answer comes. */
export function ActionButton({ action, body, disabled, ...button }: ActionButtonProps): ReactNode {
  return <Button disabled={disabled || action.isPending} onClick={() => action.mutate(body)} {...button} />;
}

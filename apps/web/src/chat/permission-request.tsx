import type { PermissionAsked } from "@bmad/sdk";
import { type ReactNode, useEffect, useState } from "react";
import { useAction } from "../api/action.js";
import { Parameters } from "../transcript/parameters.js";
import { ActionButton, Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Choice } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { Notice, Problem } from "../ui/notice.js";

function wishOf({ action, targets: { length } }: PermissionAsked): string {
  const files = length > 1 ? `${length} files` : "a file";
  return {
    read: `read ${files}`,
    edit: `write ${files}`,
    delete: length > 1 ? "delete or move files" : "delete a file",
    shell: "run a command",
    web: "use the web",
    other: "use a tool",
  }[action];
}

/** One request follows another at the same spot, and a double click must not allow both. */
const ARMING_MS = 600;

/** Opens as a dialog, which can be put aside to read the transcript. It does not take the keys from someone typing. */
export function PermissionRequest({ chat, request }: { chat: string; request: PermissionAsked }): ReactNode {
  const { id, tool, risk, grants } = request;
  const [isOpen, setOpen] = useState(() => !isTyping());
  const [remember, setRemember] = useState(false);
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = useAction("POST", `/conversations/${chat}/permissions/${id}`);
  const title = `The agent wants to ${wishOf(request)}`;
  const review = <Button onClick={() => setOpen(true)}>Review</Button>;
  return (
    <>
      <Notice state="waiting" title={title} action={review} />
      {isOpen && (
        <Dialog title={title} description={`Tool: ${tool}`} size="wide" onClose={() => setOpen(false)}>
          <Notice state={risk.level} title={`${words(risk.level)} risk`}>
            {risk.reason}
          </Notice>
          <Requested request={request} />
          {grants.length > 0 && (
            <Choice
              label="Do not ask again in this conversation"
              hint={`Allows: ${grants.join(", ")}. A high risk is still asked about.`}
              checked={remember}
              onChange={({ target }) => setRemember(target.checked)}
            />
          )}
          <Problem error={answer.error} />
          <footer>
            <ActionButton action={answer} body={{ allow: false }}>
              Deny
            </ActionButton>
            <ActionButton
              look={risk.level === "high" ? "danger" : "primary"}
              disabled={!isArmed}
              action={answer}
              body={{ allow: true, remember }}
            >
              Allow
            </ActionButton>
          </footer>
        </Dialog>
      )}
    </>
  );
}

/** All that Allow would permit. */
export function Requested({ request: { action, targets, input } }: { request: PermissionAsked }): ReactNode {
  const label = action === "shell" ? "Runs" : "Acts on";
  const given: unknown[] = Object.values(input ?? {});
  // One target that is among the parameters needs no line of its own.
  const isInInput = targets.length <= 1 && targets.every((target) => given.includes(target));
  return (
    <>
      {!isInInput && <Parameters input={{ [label]: targets.join("\n") }} />}
      <Parameters input={input ?? {}} />
    </>
  );
}

function isTyping(): boolean {
  const field = document.activeElement;
  return (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) && field.value !== "";
}

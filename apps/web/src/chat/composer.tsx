import { SendHorizontal, Square } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useAction } from "../api/action.js";
import { ActionButton, Button } from "../ui/button.js";
import { useDraft } from "../ui/draft.js";
import { onSubmit } from "../ui/fields.js";
import { Problem } from "../ui/notice.js";

export function Composer({ chat, isBusy }: { chat: string; isBusy: boolean }): ReactNode {
  const [text, setText] = useDraft(chat);
  const send = useAction("POST", `/conversations/${chat}/messages`);
  const stop = useAction("POST", `/conversations/${chat}/stop`);
  const canSend = !isBusy && text.trim() !== "";

  function submit(): void {
    if (!canSend) return;
    setText("");
    send.mutate({ text }, { onError: () => setText(text) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <form className="composer" onSubmit={onSubmit(submit)}>
      <Problem error={send.error ?? stop.error} />
      <textarea
        aria-label="Your reply"
        placeholder={isBusy ? "Your next message" : "Reply to the agent"}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      {isBusy ? (
        <ActionButton key="stop" action={stop}>
          <Square /> Stop
        </ActionButton>
      ) : (
        <Button key="send" type="submit" look="primary" disabled={!canSend}>
          <SendHorizontal /> Send
        </Button>
      )}
    </form>
  );
}

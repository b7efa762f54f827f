import type { ConversationSummary, StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { useRuntimes } from "../api/queries.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { useDraft } from "../ui/draft.js";
import { Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { words } from "../ui/format.js";
import { Problem } from "../ui/notice.js";
import { conversationalAgents } from "./agents.js";
import { NoAgent } from "./no-agent.js";

interface StartChatProps {
  phase: StatusResult["phases"][number];
  onClose: () => void;
}

export function StartChatDialog({ phase, onClose }: StartChatProps): ReactNode {
  const place = usePlace();
  const navigate = useNavigate();
  const runtimes = useRuntimes(place.project);
  const agents = runtimes.data ? conversationalAgents(runtimes.data) : [];
  const [message, setMessage] = useDraft(pageOf(place, phase.id));
  const start = useAction<ConversationSummary>("POST", planApi(place, "conversations"), ({ id }) => {
    setMessage("");
    void navigate(pageOf(place, "chats", id));
  });
  const fields = (
    <>
      <Field label="Your first message" hint="Optional. The agent already knows the plan and its earlier documents.">
        <textarea
          name="message"
          rows={4}
          value={message}
          onChange={({ target }) => setMessage(target.value)}
          placeholder="What do you have in mind?"
        />
      </Field>
      <div className="columns">
        <Field label="Work on">
          <select name="artifact">
            <option value="">What the phase needs next</option>
            {phase.artifacts.map(({ id, title }) => (
              <option key={id} value={id}>
                {words(title)}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Coding agent">
          <select name="runtime" key={agents.length}>
            {agents.length !== 1 && <option value="">The project's choice</option>}
            {agents.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </Field>
      </div>
    </>
  );
  return (
    <FormDialog
      title={`Work on ${phase.title}`}
      description={phase.purpose}
      action={start}
      toBody={({ text }) => ({
        phase: phase.id,
        artifact: text("artifact"),
        message: text("message"),
        runtime: text("runtime"),
      })}
      submit="Start conversation"
      disabled={runtimes.data && agents.length === 0}
      onClose={onClose}
    >
      <Problem error={runtimes.error} />
      {runtimes.data && agents.length === 0 ? <NoAgent query={runtimes} /> : fields}
    </FormDialog>
  );
}

import type { Answer, Decision, RunView } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { useAction, useClearError } from "../api/action.js";
import { useDecisionDocument } from "../api/queries.js";
import { useSettling } from "../documents/settling.js";
import { Markdown } from "../markdown/markdown.js";
import { Source, SourceSwitch } from "../markdown/source.js";
import { projectApi, usePlace } from "../place.js";
import { Button } from "../ui/button.js";
import { useDraft } from "../ui/draft.js";
import { Field, onSubmit } from "../ui/fields.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/notice.js";
import { Badge } from "../ui/state.js";

const WORDING: Record<Decision["kind"], { title: string; field: string; send: string; approve?: string }> = {
  approval: { title: "Approval", field: "Or say what to change", send: "Send it back", approve: "Approve" },
  question: { title: "Question", field: "In your own words", send: "Answer" },
  blocker: { title: "Blocked", field: "Or say how to go on", send: "Send", approve: "It is resolved, try again" },
};

export function DecisionCard({ run: { id: run, tasks }, decision }: { run: RunView; decision: Decision }): ReactNode {
  const { id, kind, question, options, path } = decision;
  const { title, field, send, approve } = WORDING[kind];
  const label = tasks.find((task) => task.id === id)?.label ?? id;
  const [text, setText] = useDraft(`${run}/${id}`);
  const { project } = usePlace();
  const decide = useAction("POST", projectApi(project, "runs", run, "decisions", id), () => setText(""));
  const document = useDecisionDocument(project, run, id, path !== undefined && !decide.isPending);
  const digest = document.error ? undefined : document.data?.digest;
  const { canApprove, notice } = useSettling(digest);
  useClearError(decide, digest);
  const answer = (given: Answer): void => decide.mutate({ answer: given });
  return (
    <section className="card pad stack asking" aria-label={`Decision on ${label}`}>
      <div className="row">
        <Badge state="waiting">{title}</Badge> <small>{label}</small>
      </div>
      <Markdown text={question} />
      {path && <Document query={document} path={path} />}
      {notice}
      <fieldset className="stack" disabled={decide.isPending}>
        <div className="row">
          {approve && (
            <Button
              look="primary"
              disabled={path !== undefined && !canApprove}
              onClick={() => answer({ type: "approve", shown: digest })}
            >
              {approve}
            </Button>
          )}
          {options.map((choice) => (
            <Button key={choice} onClick={() => answer({ type: "choose", choice })}>
              {choice}
            </Button>
          ))}
        </div>
        <form className="reply" onSubmit={onSubmit(() => answer({ type: "feedback", text }))}>
          <Field label={field}>
            <textarea value={text} onChange={({ target }) => setText(target.value)} />
          </Field>
          <Button type="submit" disabled={!text.trim()}>
            {send}
          </Button>
        </form>
      </fieldset>
      <Problem error={decide.error} />
    </section>
  );
}

function Document({ query, path }: { query: ReturnType<typeof useDecisionDocument>; path: string }): ReactNode {
  const [view, setView] = useState("");
  return (
    <>
      <div className="row">
        <small className="grow wide">
          To edit it first, open <code>{path}</code>
        </small>
        <SourceSwitch view={view} onChange={setView} />
      </div>
      <div className="excerpt" role="region" aria-label="The document to approve" tabIndex={0}>
        <Loaded query={query}>
          {({ content }) => (view ? <Source content={content} /> : <Markdown text={content} document />)}
        </Loaded>
      </div>
    </>
  );
}

import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Markdown } from "../../markdown/markdown.js";
import { words } from "../../ui/format.js";
import { Notice } from "../../ui/notice.js";

export function Review({ task: { review, flags, setbacks } }: { task: TaskView }): ReactNode {
  const refusals = setbacks.filter(({ step }) => step === "review");
  return (
    <>
      {review?.verdict === "approve" && <Notice state="approved" title="The reviewer approved it." />}
      {review?.verdict === "changes" && <Notice state="failed" title="The reviewer asked for changes." />}
      {!review && refusals.length === 0 && <p className="muted">No review so far.</p>}
      {review?.findings.map(({ severity, message }, index) => (
        <div key={index}>
          <span className="badge tone-neutral">{words(severity)}</span>
          <Markdown text={message} />
        </div>
      ))}
      {flags.map((flag) => (
        <Notice key={flag} state="warning" title="A change to the tests, worth a look">
          {flag}
        </Notice>
      ))}
      {refusals.map(({ attempt, reason }, index) => (
        <div key={index}>
          <h3 className="eyebrow">Attempt {attempt} was sent back</h3>
          <Markdown text={reason} />
        </div>
      ))}
    </>
  );
}

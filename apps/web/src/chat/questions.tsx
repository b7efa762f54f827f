import type { QuestionAsked } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/action.js";
import { Button } from "../ui/button.js";
import { useDraft } from "../ui/draft.js";
import { Choice, type Fields, onSubmit } from "../ui/fields.js";
import { Notice, Problem } from "../ui/notice.js";

export function Questions({ chat, request: { id, questions } }: { chat: string; request: QuestionAsked }): ReactNode {
  const [draft, setDraft] = useDraft(`${chat}/${id}`);
  const given = new URLSearchParams(draft);
  const answer = useAction("POST", `/conversations/${chat}/questions/${id}`);
  const [isIncomplete, setIncomplete] = useState(false);

  function submit({ all }: Fields): void {
    const answers = questions.map(({ multiple }, index) => {
      const [chosen, own] = [all(`choice-${index}`), all(`own-${index}`)];
      return multiple || own.length === 0 ? [...chosen, ...own] : own;
    });
    const isComplete = answers.every((each) => each.length > 0);
    setIncomplete(!isComplete);
    if (isComplete) answer.mutate({ answers });
  }

  return (
    <form
      className="card pad stack asking"
      onSubmit={onSubmit(submit)}
      onChange={({ currentTarget }) => setDraft(serialize(currentTarget))}
    >
      {questions.map(({ text, options, multiple }, index) => (
        <fieldset key={index}>
          {/* The transcript shows the question just above. */}
          <legend className={questions.length === 1 ? "unseen" : undefined}>{text}</legend>
          {options.map(({ label, description }) => (
            <Choice
              key={label}
              type={multiple ? "checkbox" : "radio"}
              name={`choice-${index}`}
              value={label}
              defaultChecked={given.has(`choice-${index}`, label)}
              label={label}
              hint={description !== label && description}
            />
          ))}
          <input
            type="text"
            name={`own-${index}`}
            defaultValue={given.get(`own-${index}`) ?? ""}
            aria-label="Your own answer"
            placeholder="Or in your own words"
          />
        </fieldset>
      ))}
      {isIncomplete && <Notice state="warning" title="Choose or write an answer to each question." />}
      <Problem error={answer.error} />
      <div>
        <Button type="submit" look="primary" disabled={answer.isPending}>
          Answer
        </Button>
      </div>
    </form>
  );
}

function serialize(form: HTMLFormElement): string {
  return String(new URLSearchParams([...new FormData(form)] as [string, string][]));
}

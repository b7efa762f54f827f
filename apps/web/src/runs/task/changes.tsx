import "./changes.css";
import type { TaskView } from "@bmad/sdk";
import parseDiff, { type File } from "parse-diff";
import { memo, type ReactNode, useState } from "react";
import { useDiff } from "../../api/queries.js";
import { Coloured } from "../../markdown/coloured.js";
import { usePlace } from "../../place.js";
import { Loaded } from "../../ui/loaded.js";

/** Larger files, such as a lockfile, and those far down the list start closed. */
const OPEN_UP_TO = { lines: 400, files: 20 };

/** What the run itself wrote about the story. It comes last, so that the code is seen first. */
function isRecord({ to = "" }: File): boolean {
  return /(^|\/)(evidence\/[^/]+\.json|sprint-status\.ya?ml)$/.test(to);
}

export function Changes({ run, task }: { run: string; task: TaskView }): ReactNode {
  return (
    <Loaded query={useDiff(usePlace().project, run, task.id, task.step === "work")}>
      {({ diff }) => <Diff diff={diff} />}
    </Loaded>
  );
}

const Diff = memo(function Diff({ diff }: { diff: string }): ReactNode {
  const files = parseDiff(diff).toSorted((a, b) => Number(isRecord(a)) - Number(isRecord(b)));
  if (files.length === 0) return <p className="muted">No changes so far.</p>;
  return files.map((file, index) => (
    <FileDiff
      key={`${file.from} ${file.to}`}
      file={file}
      startsOpen={!isRecord(file) && index < OPEN_UP_TO.files && file.additions + file.deletions <= OPEN_UP_TO.lines}
    />
  ));
});

function FileDiff({ file, startsOpen }: { file: File; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const names = new Set([file.from, file.to].filter((name) => name !== "/dev/null"));
  const language = [...names].at(-1)?.split(".").at(-1) ?? "";
  return (
    <details className="diff" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{[...names].join(" → ")}</b> <span className="added">+{file.additions}</span>{" "}
        <span className="removed">−{file.deletions}</span>
      </summary>
      {file.chunks.length === 0 && <p className="pad muted">No lines to show: it is binary, empty or only moved.</p>}
      {isOpen &&
        file.chunks.map(({ changes }, chunk) => (
          <pre key={chunk}>
            {changes.map((change, index) => (
              <span key={index} className={change.type} data-number={change.type === "normal" ? change.ln2 : change.ln}>
                {change.content[0]}
                <Coloured language={language} code={change.content.slice(1)} />
                {"\n"}
              </span>
            ))}
          </pre>
        ))}
    </details>
  );
}

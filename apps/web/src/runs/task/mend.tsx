import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Prose } from "../../ui/prose.js";

export function Mend({ task: { branch } }: { task: TaskView }): ReactNode {
  const byHand = branch
    ? `To mend it yourself, first commit on \`${branch}\`, which has its work: that is then tested and reviewed.`
    : "If the plan or the project was at fault, commit your correction first.";
  return (
    <details className="mend">
      <summary>How to mend it</summary>
      <Prose>{`Once the run has stopped, Resume gives it new attempts. ${byHand}`}</Prose>
    </details>
  );
}

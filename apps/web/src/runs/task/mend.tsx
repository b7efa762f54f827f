import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Notice } from "../../ui/notice.js";

export function Mend({ task: { branch } }: { task: TaskView }): ReactNode {
  const byHand = branch
    ? `To mend it yourself, first commit on \`${branch}\`, which has its work: that is then tested and reviewed.`
    : "If the plan or the project was at fault, commit your correction first.";
  return (
    <Notice state="info" title="How to mend it">
      {`Once the run has stopped, Resume gives it new attempts. ${byHand}`}
    </Notice>
  );
}

import type { RunView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { forPage } from "../api/hints.js";
import { pageOf, usePlace } from "../place.js";
import { Notice } from "../ui/notice.js";

/** Why the run cannot be resumed or merged, where it cannot. */
export function MergeNotice({ run }: { run: RunView }): ReactNode {
  const { status, branch, merge, supersededBy, discarded, branchKept, waitsToMerge } = run;
  const place = usePlace();
  if (branchKept) {
    return <Notice state="abandoned" title={`It was discarded. ${branch} is kept, since you have committed on it.`} />;
  }
  if (discarded) return <Notice state="abandoned" title="Its branch was deleted." />;
  if (merge?.merged) return null;
  if (supersededBy) {
    return (
      <Notice state="info" title="A later run has gone on from this one, and has its work.">
        <Link to={pageOf(place, "runs", supersededBy)}>Open that run</Link>
      </Notice>
    );
  }
  if (merge) {
    return (
      <Notice state="warning" title="Not merged">
        {merge.reason && forPage(merge.reason)}
      </Notice>
    );
  }
  if (status !== "done" && waitsToMerge) {
    return (
      <Notice state="info" title="It can be merged once all its tasks are done.">
        {`To take only what has passed so far, run \`git merge ${branch}\`.`}
      </Notice>
    );
  }
  return (
    waitsToMerge === false && <Notice state="warning" title={`It is not merged, and ${branch} no longer exists.`} />
  );
}

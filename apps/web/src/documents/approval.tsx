import type { Artifact, StatusResult } from "@bmad/sdk";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { planApi, usePlace } from "../place.js";
import { words } from "../ui/format.js";
import { Problem } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";

interface ApprovalProps {
  document: StatusResult["phases"][number]["artifacts"][number];
  /** `null` for a report, which has a gate but no approval. */
  kind: Artifact["kind"];
}

export function Approval({ document: { title, state, reason }, kind }: ApprovalProps): ReactNode {
  const approve = useAction("POST", planApi(usePlace(), "approvals"));
  return (
    <>
      <div className="row">
        <h2 className="grow">{words(title)}</h2>
        <Badge state={state} />
      </div>
      <p className="muted">
        <Prose>{reason}</Prose>
      </p>
      {kind && state !== "approved" && (
        <button
          type="button"
          className="button primary"
          disabled={state === "draft" || approve.isPending}
          onClick={() => approve.mutate({ artifact: kind })}
        >
          <Check /> Approve
        </button>
      )}
      <Problem error={approve.error} />
    </>
  );
}

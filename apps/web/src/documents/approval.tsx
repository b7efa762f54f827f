import type { Artifact } from "@bmad/sdk";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useAction, useClearError } from "../api/action.js";
import { planApi, usePlace } from "../place.js";
import { ActionButton } from "../ui/button.js";
import { words } from "../ui/format.js";
import { Problem } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";
import type { PlanDocument } from "./parts.js";
import { useSettling } from "./settling.js";

interface ApprovalProps {
  document: PlanDocument;
  /** `null` for a report, which has a gate but no approval. */
  kind: Artifact["kind"];
  /** The fingerprint of the text that is on the page. */
  fingerprint: string | null | undefined;
}

export function Approval({ document: { title, state, reason }, kind, fingerprint }: ApprovalProps): ReactNode {
  const approve = useAction("POST", planApi(usePlace(), "approvals"));
  const { canApprove, notice } = useSettling(fingerprint);
  useClearError(approve, fingerprint);
  return (
    <>
      <div className="row">
        <h2 className="grow">{words(title)}</h2>
        <Badge state={state} />
      </div>
      <p className="muted">
        <Prose>{reason}</Prose>
      </p>
      {kind && state !== "approved" && notice}
      {kind && state !== "approved" && (
        <ActionButton
          look="primary"
          disabled={state === "draft" || !canApprove}
          action={approve}
          body={{ artifact: kind, shown: fingerprint }}
        >
          <Check /> Approve
        </ActionButton>
      )}
      <Problem error={approve.error} />
    </>
  );
}

import type { StreamChange } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { useStream } from "../api/queries.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { Notice, Problem } from "../ui/notice.js";

export function ArchivedNotice(): ReactNode {
  const place = usePlace();
  const navigate = useNavigate();
  const stream = useStream(place).data;
  const restore = useAction<StreamChange>("POST", planApi(place, "restore"), ({ diagnostics }) => {
    void navigate(pageOf(place), { state: diagnostics, replace: true });
  });
  if (stream?.status !== "archived") return null;
  const button = (
    <button type="button" className="button" disabled={restore.isPending} onClick={() => restore.mutate(undefined)}>
      Restore
    </button>
  );
  return (
    <>
      <Notice state="info" title={`This stream is archived, as ${stream.outcome}.`} action={button} />
      <Problem error={restore.error} />
    </>
  );
}

import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router";
import { useAction, useClearError } from "../api/action.js";
import { useDashboard, useStream } from "../api/queries.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { ActionButton } from "../ui/button.js";
import { Notice, Problem } from "../ui/notice.js";
import { useShowChange } from "./remarks.js";

export function ArchivedNotice(): ReactNode {
  const place = usePlace();
  const stream = useStream(place).data;
  const restore = useAction("POST", planApi(place, "restore"), useShowChange({ replace: true }));
  const active = useDashboard().data?.projects.flatMap(({ streams }) => streams.map(({ folder }) => folder));
  useClearError(restore, [place, active]);
  const { pathname, search } = useLocation();
  // Someone else restored it, or this is an old link. Our own Restore button navigates by itself, to show its
  // diagnostics.
  if (stream?.status === "active" && place.stream !== stream.name && !restore.isPending) {
    const view = pathname.split("/").slice(pageOf(place).split("/").length);
    return <Navigate to={[pageOf({ ...place, stream: stream.name }), ...view].join("/") + search} replace />;
  }
  if (stream?.status !== "archived") return null;
  const button = <ActionButton action={restore}>Restore</ActionButton>;
  return (
    <>
      <Notice state="info" title={`This stream is archived, as ${stream.outcome}.`} action={button} />
      <Problem error={restore.error} />
    </>
  );
}

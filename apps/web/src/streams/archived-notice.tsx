import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router";
import { useAction, useForgetRefusal } from "../api/action.js";
import { useDashboard, useStream } from "../api/queries.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { Notice, Problem } from "../ui/notice.js";
import { useShowChange } from "./remarks.js";

export function ArchivedNotice(): ReactNode {
  const place = usePlace();
  const stream = useStream(place).data;
  const restore = useAction("POST", planApi(place, "restore"), useShowChange({ replace: true }));
  const active = useDashboard().data?.projects.flatMap(({ streams }) => streams.map(({ folder }) => folder));
  useForgetRefusal(restore, [place, active]);
  const { pathname, search } = useLocation();
  // Someone else has restored it, or this is an old link. Our own Restore leads there by itself, with its remarks.
  if (stream?.status === "active" && place.stream !== stream.name && !restore.isPending) {
    const view = pathname.split("/").slice(pageOf(place).split("/").length);
    return <Navigate to={[pageOf({ ...place, stream: stream.name }), ...view].join("/") + search} replace />;
  }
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

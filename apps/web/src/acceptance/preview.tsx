import type { RunView } from "@bmad/sdk";
import { useQuery } from "@tanstack/react-query";
import { AppWindow, ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { request } from "../api/request.js";
import { projectApi, usePlace } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";

interface PreviewState {
  status: "stopped" | "starting" | "ready" | "failed";
  url?: string;
  message?: string;
}

/** Only for a run that has seen its app start. */
export function PreviewButton({ run }: { run: RunView }): ReactNode {
  if (!run.tasks.some(({ state, pages }) => state === "done" && pages)) return null;
  return (
    <DialogButton dialog={(close) => <PreviewDialog run={run} onClose={close} />}>
      <AppWindow /> Preview
    </DialogButton>
  );
}

function PreviewDialog({ run, onClose }: { run: RunView; onClose: () => void }): ReactNode {
  const { project } = usePlace();
  const path = projectApi(project, "runs", run.id, "preview");
  const queryFn = (): Promise<PreviewState> => request("GET", path);
  const { status, url, message } =
    useQuery({ queryKey: ["runs", project, path], queryFn, refetchInterval: 1000 }).data ?? {};
  const isOn = status === "starting" || status === "ready";
  return (
    <FormDialog
      title="Try the work"
      description={`The app starts from ${run.branch}, in a checkout of its own and on empty services. Its data goes when it stops.`}
      action={useAction(isOn ? "DELETE" : "POST", path)}
      submit={isOn ? "Stop the app" : "Start the app"}
      onClose={onClose}
    >
      {status === "starting" && <Notice state="running" title="It is starting." />}
      {status === "failed" && (
        <Notice state="failed" title="It is not running.">
          {message}
        </Notice>
      )}
      {url && (
        <a className="button primary" href={url} target="_blank" rel="noreferrer">
          <ExternalLink /> Open {url}
        </a>
      )}
    </FormDialog>
  );
}

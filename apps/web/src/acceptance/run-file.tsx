import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { request } from "../api/request.js";
import { projectApi, usePlace } from "../place.js";
import { Button } from "../ui/button.js";

interface RunFileProps {
  run: string;
  name: string;
}

/** A request needs the token, which an `img` or a link cannot send, so a file comes as base64. */
function useRunFile({ run, name }: RunFileProps, enabled: boolean): ReturnType<typeof useQuery<{ base64: string }>> {
  const path = projectApi(usePlace().project, "runs", run, "files", name);
  const queryFn = (): Promise<{ base64: string }> => request("GET", path);
  return useQuery({ queryKey: ["fixed", path], queryFn, staleTime: Infinity, retry: false, enabled });
}

export function Picture({ of, ...file }: RunFileProps & { of: string }): ReactNode {
  const { data, isError } = useRunFile(file, true);
  const [isLarge, setLarge] = useState(false);
  if (isError) return <small>Its picture is kept with the run, which is not on this machine.</small>;
  return (
    <button
      type="button"
      className="picture"
      aria-label={`Enlarge the picture of ${of}`}
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      {data && <img src={`data:image/png;base64,${data.base64}`} alt={of} />}
    </button>
  );
}

export function TraceButton(file: RunFileProps): ReactNode {
  const { refetch, isError } = useRunFile(file, false);
  async function download(): Promise<void> {
    const { data } = await refetch();
    if (!data) return;
    const link = Object.assign(document.createElement("a"), { download: `trace-${file.name}` });
    link.href = `data:application/zip;base64,${data.base64}`;
    link.click();
  }
  if (isError) return <small>No trace here</small>;
  return (
    <Button title="Open it with `npx playwright show-trace`" onClick={() => void download()}>
      <Download /> Trace
    </Button>
  );
}

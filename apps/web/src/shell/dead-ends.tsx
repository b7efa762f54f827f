import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useRouteError } from "react-router";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Notice } from "../ui/notice.js";
import { PageHeader } from "../ui/page-header.js";

export function NotFound(): ReactNode {
  const home = (
    <Link className="button" to="/">
      Go to the dashboard
    </Link>
  );
  return (
    <>
      <PageHeader title="Not found" />
      <Empty icon={Compass} title="Nothing is at this address" action={home}>
        The link may be mistyped.
      </Empty>
    </>
  );
}

/** For a bug of ours, or a view whose code could not be fetched. */
export function Crash(): ReactNode {
  const error = useRouteError();
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Notice state="error" title="This view could not be shown" action={reload}>
      {error instanceof Error && error.message}
    </Notice>
  );
}

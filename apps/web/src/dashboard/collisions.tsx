import { listSome } from "@bmad/core";
import type * as sdk from "@bmad/sdk";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.js";

const NAMED = 6;

export function Collisions({ collisions: { conflicts, trunk, order } }: { collisions: sdk.Collisions }): ReactNode {
  if (conflicts.length + trunk.length === 0) return null;
  return (
    <Notice state="warning" title="Streams collide">
      <ul>
        {conflicts.map(({ streams: [a, b], files, requirements }) => (
          <li key={`${a} ${b}`}>
            <b>{a}</b> and <b>{b}</b> both change {listSome([...requirements, ...files], NAMED)}.
          </li>
        ))}
        {trunk.map(({ stream, files, requirements }) => (
          <li key={stream}>
            <b>{stream}</b> conflicts with the trunk in {listSome([...requirements, ...files], NAMED)}.
          </li>
        ))}
      </ul>
      {order.length > 1 && <p>Suggested order of merging: {order.join(", ")}.</p>}
    </Notice>
  );
}

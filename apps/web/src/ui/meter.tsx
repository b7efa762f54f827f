import type { ReactNode } from "react";

export function StoryMeter({ done, total }: { done: number; total: number }): ReactNode {
  if (total === 0) return <span className="muted">No stories</span>;
  return (
    <span className="meter">
      <progress value={done} max={total} aria-label="Stories done" />
      <span>
        {done} of {total}
      </span>
    </span>
  );
}

import { ArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { useStickToBottom } from "use-stick-to-bottom";
import { Button } from "../ui/button.js";

/** Keeps the end in view as it grows, until the reader scrolls up. */
export function Following({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const { scrollRef, contentRef, isAtBottom, scrollToBottom } = useStickToBottom({
    initial: "instant",
    resize: "instant",
  });
  return (
    <div className="following">
      <div ref={scrollRef} role="log" aria-label={label} tabIndex={0}>
        <div ref={contentRef} className="transcript">
          {children}
        </div>
      </div>
      {!isAtBottom && (
        <Button onClick={() => void scrollToBottom("instant")}>
          <ArrowDown /> Latest
        </Button>
      )}
    </div>
  );
}

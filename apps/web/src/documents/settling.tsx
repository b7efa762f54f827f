import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "../ui/notice.js";

/** Long enough to notice that the text under a click has changed. */
const SETTLE_MS = 1500;

interface Settling {
  /** False until there is a text, and for a moment after each change to it. */
  canApprove: boolean;
  notice: ReactNode;
}

/** For a button that approves a text which follows its file. `version` differs whenever the text does. */
export function useSettling(version: string | null | undefined): Settling {
  const [seen, setSeen] = useState({ first: version, settled: version });
  if (version && !seen.first) setSeen({ first: version, settled: version });
  useEffect(() => {
    const timer = setTimeout(() => setSeen((before) => ({ ...before, settled: version })), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [version]);
  return {
    canApprove: Boolean(version) && version === seen.settled,
    notice: version && version !== seen.first && <Notice state="warning" title="It has changed since you opened it." />,
  };
}

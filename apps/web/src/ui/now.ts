import { useEffect, useState } from "react";

/** The time, for a view that is drawn again each second while `isTicking`. */
export function useNow(isTicking: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, [isTicking]);
  return Date.now();
}

import { type ReactNode, useEffect, useState } from "react";
import { duration } from "./format.js";

/** Without an end, it counts on. */
export function Elapsed({ from, to }: { from: string; to: string | null }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (to) return;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [to]);
  return duration((to ? Date.parse(to) : now) - Date.parse(from));
}

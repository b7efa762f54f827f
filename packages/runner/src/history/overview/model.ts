import type { StoredPlan } from "@bmad/artifact-store";
import type { WaitingWork } from "../waiting.js";
import type { Built } from "./digest.js";
import type { Past } from "./past.js";
import type { Remark } from "./remarks.js";

export interface OverviewItem {
  text: string;
  /** A word for its icon or colour, such as `failed` or `waived`. */
  state: string;
  /** What to type. `text` leads up to it. */
  command?: string | undefined;
  details?: string[] | undefined;
  story?: string | undefined;
  run?: string | undefined;
}

interface OverviewSection {
  id: "needs-you" | "open" | "unchecked" | "built" | "try" | "cost";
  title: string;
  /** What matters most comes first. */
  items: OverviewItem[];
}

/** Where the whole product stands, across runs. It always has the six sections, in this order. */
export type Overview = OverviewSection[];

/** All that the sections are made from. */
export interface Product extends Past {
  /** The plan with the work that waits. */
  stored: StoredPlan;
  waiting: WaitingWork | undefined;
  /** Newest first. */
  built: Built[];
  remarks: Remark[];
}

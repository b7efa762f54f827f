// One command often reads the same plan from the checkout and from several commits, and parsing is most of its time.
import { isDeepStrictEqual } from "node:util";
import { type Plan, type PlanSources, parsePlan } from "@bmad/documents";

const KEPT = 3;

let recent: { sources: PlanSources; plan: Plan }[] = [];

/** As `parsePlan`. Each caller gets a copy of its own. */
export function parseOnce(sources: PlanSources): Plan {
  const entry = recent.find((each) => isDeepStrictEqual(each.sources, sources)) ?? {
    sources,
    plan: parsePlan(sources),
  };
  recent = [entry, ...recent.filter((each) => each !== entry)].slice(0, KEPT);
  return copyOf(entry.plan);
}

/** `structuredClone` would copy every text, and work out the documents' fingerprints, which few callers ask for. */
function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const property = Object.getOwnPropertyDescriptor(value, key) ?? {};
    if (property.get) Object.defineProperty(copy, key, property);
    else copy[key] = copyOf(property.value);
  }
  return copy as T;
}

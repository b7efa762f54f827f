import {
  BadgeCheck,
  Ban,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleMinus,
  CirclePause,
  CircleX,
  Info,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from "lucide-react";
import type { ReactNode } from "react";
import { words } from "./format.js";

type Tone = "neutral" | "good" | "busy" | "warn" | "bad";

const LOOKS: [Tone, LucideIcon, states: string][] = [
  ["good", CircleCheck, "done complete ready passed merged installed low"],
  ["good", BadgeCheck, "approved proven"],
  ["busy", LoaderCircle, "running working"],
  ["busy", CircleDot, "in-progress review built"],
  ["warn", CirclePause, "waiting"],
  ["warn", TriangleAlert, "stale waived unproven draft warning untested unmerged medium interrupted"],
  ["bad", CircleX, "failed error"],
  ["bad", TriangleAlert, "uncovered high"],
  ["neutral", CircleCheck, "claimed tested"],
  ["neutral", CircleX, "needed"],
  ["neutral", Ban, "blocked cancelled"],
  ["neutral", CircleMinus, "skipped disabled dropped abandoned"],
  ["neutral", CircleDashed, "pending missing unknown"],
  ["neutral", Info, "info"],
];

const LOOK_OF_STATE = new Map(
  LOOKS.flatMap(([tone, Icon, states]) => states.split(" ").map((state) => [state, { tone, Icon }] as const)),
);

function lookOf(state: string): { tone: Tone; Icon: LucideIcon } {
  return LOOK_OF_STATE.get(state) ?? { tone: "neutral", Icon: Circle };
}

/** The class that sets `--tone` and `--tone-soft`. */
export function toneOf(state: string): string {
  return `tone-${lookOf(state).tone}`;
}

/** Each state has a shape as well as a colour. With `quiet`, words beside it already name the state. */
export function StateIcon({ state, quiet }: { state: string; quiet?: boolean }): ReactNode {
  const { Icon } = lookOf(state);
  const name = quiet ? {} : { role: "img", "aria-label": words(state) };
  return <Icon className={`state-icon ${toneOf(state)} ${Icon === LoaderCircle ? "spin" : ""}`} {...name} />;
}

export function Badge({ state, children }: { state: string; children?: ReactNode }): ReactNode {
  return (
    <span className={`badge ${toneOf(state)}`}>
      <StateIcon state={state} quiet />
      {children ?? words(state)}
    </span>
  );
}

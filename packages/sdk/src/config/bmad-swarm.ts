import type { MergedConfig } from "@bmad/config-merge";
import type { Diagnostic } from "@bmad/core";
import * as z from "zod";

// What BMAD-Swarm 2.0 has and we do not. Its `swarm.yaml` must be read without an edit, and a typo must still be found.

const idle = <T extends z.ZodType>(schema: T) => schema.optional().describe("BMAD-Swarm's. It has no effect here.");
const text = z.string().optional();
const enabled = z.boolean().optional();

export const idleKeys = {
  phase: idle(z.strictObject({ enabled })),
  ideation: idle(z.strictObject({ enabled, default_perspectives: z.array(z.string()).optional() })),
  team: idle(
    z.strictObject({
      mode: z.enum(["dynamic", "fixed"]).optional(),
      specializations: z.array(z.strictObject({ role: text, domain: text, model: text, description: text })).optional(),
      fallback: z.strictObject({ enabled, role: text, model: text }).optional(),
    }),
  ),
  plugins: idle(z.strictObject({ agents_dir: text })),
  workspaces: idle(z.array(z.string())),
};

const IDLE_PATHS = ["methodology.phases.ideation", "methodology.ideation", "team", "plugins", "workspaces"];

/** Its agents that are not on our team. */
export const ABSENT_AGENTS = ["ideator", "devops", "security"];

export const METHOD_OVERRIDES_NOTE = {
  code: "idle-setting",
  severity: "info",
  file: "overrides/methodology",
  message: "This folder of BMAD-Swarm's is not read.",
  hint: "Move what you changed there into an agent's extra_rules, in swarm.yaml.",
} satisfies Diagnostic;

/** One note for all the keys that were read and are not used. */
export function idleKeysNote({ origin }: MergedConfig<unknown>): Diagnostic[] {
  const used = IDLE_PATHS.filter((path) => origin(path.split(".")));
  const [first] = used;
  if (first === undefined) return [];
  const message = `These settings of BMAD-Swarm have no effect here: ${used.join(", ")}.`;
  return [
    {
      code: "idle-setting",
      severity: "info",
      message,
      ...origin(first.split(".")),
      hint: "Keep them, or delete them.",
    },
  ];
}

import { join } from "node:path";
import { documentName } from "@bmad/planner";
import type { ActionResult } from "../../engine/effects.js";
import { outputOf } from "../../engine/kinds.js";
import { recordOf, turnKey } from "../../engine/state.js";
import { collectEdits, lend } from "../lending.js";
import type { ActionInput } from "./input.js";

/** Puts the document before the user. Once they have answered, any edits that they made to it go on with the run. */
export async function approve({ state, task, site, plan }: ActionInput): Promise<ActionResult> {
  const { decisions, facts } = recordOf(state, task.id);
  if (facts.lent !== undefined && decisions.at(-1)?.answer) {
    return { type: "passed", facts: { ...(await collectEdits(site, state, task.id)) } };
  }
  const lent = turnKey(state, task.id);
  const root = plan.folder ?? (await lend(site, state, task.id, lent));
  const name = task.document ? documentName(task.document) : "document";
  const path = join(root, outputOf(task, plan.stored, state.spec.id) ?? "");
  const decision = {
    id: task.id,
    kind: "approval" as const,
    question: `Do you approve the ${name}?`,
    options: [],
    path,
  };
  return { type: "asked", decision, facts: { lent } };
}

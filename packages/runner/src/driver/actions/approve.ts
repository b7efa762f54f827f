import { join } from "node:path";
import { documentName } from "@bmad/planner";
import type { ActionResult } from "../../engine/effects.js";
import type { Answer, Decision } from "../../engine/events.js";
import { outputOf } from "../../engine/kinds.js";
import { recordOf, stepKey, workOf } from "../../engine/state.js";
import { document } from "../../gates/document.js";
import { loadDecisionDocument } from "../../history/decision-document.js";
import { collectEdits, lend } from "../lending.js";
import type { ActionInput } from "./input.js";
import { changeOf, passGates } from "./judge.js";

/** Puts the document before the user. Once they have answered, any edits that they made to it go on with the run. */
export async function approve(input: ActionInput): Promise<ActionResult> {
  const { state, task, repo, plan } = input;
  const { decisions, lent } = recordOf(state, task.id);
  const asked = decisions.at(-1);
  if (lent === undefined || !asked?.answer) return ask(input);
  const edits = await collectEdits(repo, state, task.id);
  const objection =
    (await changeSinceRead(asked, asked.answer)) ?? (await gateAgain(input, (edits ?? workOf(state, task.id)).commit));
  if (objection === undefined) return { type: "passed", update: edits ? { work: edits } : {} };
  if (!edits && !plan.folder) return ask(input, objection);
  // The user keeps the checkout that they have been editing.
  const { answer: _, ...decision } = asked;
  return { type: "asked", decision: { ...decision, question: questionOf(input, objection) } };
}

async function ask(input: ActionInput, objection?: string): Promise<ActionResult> {
  const { state, task, repo, plan } = input;
  const lent = stepKey(state, task.id);
  const root = plan.folder ?? (await lend(repo, state, task.id, lent));
  const files = (task.document && plan.stored.plan.documents[task.document]?.files) ?? [];
  const decision: Decision = {
    id: task.id,
    kind: "approval",
    question: questionOf(input, objection),
    options: [],
    path: join(root, outputOf(task, plan.stored, state.spec.id) ?? ""),
    ...(files.length > 1 && { files: files.map((file) => join(root, file)) }),
  };
  return { type: "asked", decision, update: { lent } };
}

function questionOf({ task }: ActionInput, objection: string | undefined): string {
  const question = `Do you approve the ${task.document ? documentName(task.document) : "document"}?`;
  return objection ? `${objection}\n\n${question}` : question;
}

async function changeSinceRead(decision: Decision, answer: Answer): Promise<string | undefined> {
  if (answer.type !== "approve" || answer.shown === undefined) return undefined;
  const isSame = answer.shown === (await loadDecisionDocument(decision))?.digest;
  return isSame ? undefined : "It has changed since you approved it.";
}

/** A person may take out what an agent may not, but what they leave must pass. */
async function gateAgain(input: ActionInput, commit: string): Promise<string | undefined> {
  const { state, task, plan } = input;
  const original = recordOf(state, task.blockedBy[0] ?? "").original;
  const result = await passGates(input, [document], {
    ...(await changeOf(input)),
    original: original && { ...original, fingerprints: {} },
    output: await plan.outputAt(task, commit),
  });
  if (result.type !== "rejected") return undefined;
  return [result.reason, result.detail, "Correct it, or send it back."].filter(Boolean).join("\n\n");
}

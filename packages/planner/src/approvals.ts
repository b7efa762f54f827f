import type { DocumentKind } from "@bmad/documents";
import { createTask, type PlanTask } from "./task.js";

export interface ApprovalPolicy {
  autonomy: "auto" | "guided" | "collaborative";
  /** The user's own list, which holds at every level. */
  approve?: readonly DocumentKind[] | undefined;
}

function needsApproval(document: DocumentKind, { autonomy, approve }: ApprovalPolicy): boolean {
  if (autonomy === "collaborative") return true;
  return (approve ?? (autonomy === "guided" ? ["prd", "architecture"] : [])).includes(document);
}

/** Puts a decision between each document that needs approval and all that waits for it. */
export function addApprovals(tasks: readonly PlanTask[], policy: ApprovalPolicy): PlanTask[] {
  const approvalOf = new Map<string, string>();
  return tasks.flatMap((original) => {
    const task = { ...original, blockedBy: original.blockedBy.map((id) => approvalOf.get(id) ?? id) };
    const { document, phase } = task;
    if (!document || !needsApproval(document, policy)) return [task];
    const id = `approve-${task.id}`;
    approvalOf.set(task.id, id);
    const title = `Approve the ${documentName(document)}`;
    return [task, createTask({ id, title, kind: "approval", agent: "human", phase, document, blockedBy: [task.id] })];
  });
}

export function documentName(kind: DocumentKind): string {
  const names: Partial<Record<DocumentKind, string>> = {
    prd: "PRD",
    ux: "UX design",
    brief: "product brief",
    context: "project context",
  };
  return names[kind] ?? kind;
}

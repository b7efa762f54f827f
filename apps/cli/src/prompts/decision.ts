import type { Answer, Decision } from "@bmad/sdk";
import { isCancel, select, text } from "@clack/prompts";
import { printable } from "../render/diagnostics.js";

/** `undefined` if the user would rather decide later. */
export async function askDecision(
  { id, kind, question, options, path }: Decision,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  const isApproval = kind === "approval";
  const offered: { value: Answer | "write" | "later"; label: string }[] = [
    ...options.map((choice) => ({ value: { type: "choose" as const, choice }, label: printable(choice) })),
    { value: { type: "approve" }, label: isApproval ? "Approve" : "Let the agent go on" },
    { value: "write", label: isApproval ? "Send it back with feedback" : "Write an answer" },
    { value: "later", label: "Decide later" },
  ];
  const message = printable(isApproval ? `${question} You can read and edit it here:\n${path}` : `${id}: ${question}`);
  const picked = await select({ message, signal, options: offered.map(({ label }, value) => ({ value, label })) });
  const choice = isCancel(picked) ? "later" : (offered[picked]?.value ?? "later");
  if (choice !== "write") return choice === "later" ? undefined : choice;
  const written = await text({
    message: "What should the agent know?",
    signal,
    validate: (value) => (value?.trim() ? undefined : "Write something."),
  });
  return isCancel(written) ? undefined : { type: "feedback", text: written };
}

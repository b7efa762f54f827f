import { confirm, log } from "@clack/prompts";
import { printable } from "../render/diagnostics.js";

export async function askToConfirm(text: string, question: string, signal: AbortSignal): Promise<boolean> {
  log.message(printable(text));
  return (await confirm({ message: question, initialValue: false, signal })) === true;
}

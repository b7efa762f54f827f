import type { Diagnostic } from "@bmad/core";
import { blockContent, findMarkedBlock, removeMarkedBlock, setMarkedBlock } from "../edit/marked-block.js";
import type { BlockRecord, FileRecord, LockRecord } from "../lock.js";
import type { BlockOutput, FileOutput } from "../outputs.js";
import { hashText, lineAt, withLineEndingsOf } from "../text.js";

/** What one file should become. `text` is undefined for no file, and `record` for nothing of ours in it. */
export interface Outcome {
  text: string | undefined;
  record?: LockRecord;
  diagnostics?: Omit<Diagnostic, "file">[];
  /** The user's words are being replaced, on request, and need a backup. */
  displaces?: boolean;
}

const FORCE = "`bmad-swarm update --force` replaces it and keeps a backup.";

export function keptEdit(message: string, hint: string, line?: number): Omit<Diagnostic, "file"> {
  return { code: "edit-kept", severity: "warning", message, line, hint };
}

export function writeFile(text: string | undefined, output: FileOutput, record?: FileRecord, force = false): Outcome {
  const hash = hashText(output.text);
  const written = { text: output.text, record: { kind: output.kind, hashes: [hash] } };
  if (text === undefined) return written;
  if (output.kind === "seed") return { text, record };

  const found = hashText(text);
  if (found === hash) return { ...written, text };
  if (record?.hashes.includes(found)) return { ...written, text: withLineEndingsOf(text, output.text) };
  if (force) return { ...written, displaces: true };
  if (record) {
    const hint = [output.hints?.edited, FORCE].join(" ").trim();
    return { text, record, diagnostics: [keptEdit("This generated file was edited, so it is left as it is.", hint)] };
  }
  const message = "A file of yours already has this name, so it is kept and ours is not written.";
  const hint = output.hints?.clash ?? `Rename yours, or ${FORCE}`;
  return { text, diagnostics: [{ code: "name-clash", severity: "warning", message, hint }] };
}

export function withdrawFile(text: string | undefined, record: FileRecord): Outcome {
  if (text === undefined || record.hashes.includes(hashText(text))) return { text: undefined };
  const message =
    record.kind === "seed"
      ? "This file has changed since it was created, so it stays."
      : "This file is no longer generated, but it was edited, so it stays.";
  return { text, record, diagnostics: [keptEdit(message, "Delete it if you no longer need it.")] };
}

export function writeBlock(
  text: string | undefined,
  output: BlockOutput,
  record?: BlockRecord,
  force = false,
): Outcome {
  const { id } = output;
  const block = findMarkedBlock(text ?? "", id);
  const hash = hashText(blockContent(output.text));
  const written: Outcome = {
    text: setMarkedBlock(text, id, output.text),
    record: { kind: "block", id, hashes: [hash], was: block ? record?.was : stateBefore(text) },
  };
  if (!block || text === undefined) return written;

  const found = hashText(block.content);
  if (found === hash) return { ...written, text };
  if (record?.hashes.includes(found)) return written;
  if (force) return { ...written, displaces: true };
  const message = "The generated block was edited, so it is left as it is.";
  const hint = `Move your words outside the markers. Then ${FORCE}`;
  return { text, record, diagnostics: [keptEdit(message, hint, lineAt(text, block.start))] };
}

function stateBefore(text: string | undefined): BlockRecord["was"] {
  if (text === undefined) return "absent";
  return text === "" || text.endsWith("\n") ? undefined : "unterminated";
}

export function withdrawBlock(text: string | undefined, record: BlockRecord): Outcome {
  const block = findMarkedBlock(text ?? "", record.id);
  if (!block || text === undefined) return { text };
  if (!record.hashes.includes(hashText(block.content))) {
    const message = "This block is no longer generated, but it was edited, so it stays.";
    const hint = "Delete it, with its markers, if you no longer need it.";
    return { text, record, diagnostics: [keptEdit(message, hint, lineAt(text, block.start))] };
  }
  const rest = removeMarkedBlock(text, block, record.was === "unterminated");
  return { text: rest === "" && record.was === "absent" ? undefined : rest };
}

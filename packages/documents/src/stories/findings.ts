import type { Diagnostic } from "@bmad/core";
import type { Story } from "../model.js";
import { unknownStatus } from "../sprint/sprint.js";
import type { Chosen, Entry, StorySources } from "./merged-story.js";

export function mismatchNote({ id, title }: Story, { key, line }: Entry, file: string): Diagnostic {
  const message = `${key} does not fit story ${id}, "${title}", so its status was not used.`;
  const hint = "If they are one story, rename the key after the title. If not, give the story a key of its own.";
  return { code: "sprint-key-mismatch", severity: "warning", message, file, line, hint };
}

export function fileFindings(id: string, { files }: StorySources, { entry, reading }: Chosen): Diagnostic[] {
  if (!reading) return [];
  const { path: file, status, statusLine = 1 } = reading.file;
  const findings = [...reading.diagnostics];
  if (!entry && reading.value !== undefined && !status) {
    findings.push(unknownStatus(id, reading.value, file, statusLine));
  }
  const other = files.find((each) => each !== reading && each.criteria.length > 0);
  if (other && reading.name !== entry?.key) {
    const message = `Read as story ${id}, in preference to ${other.file.path}.`;
    findings.push({
      code: "several-candidates",
      severity: "info",
      message,
      file,
      hint: "Move the old one to an archive folder.",
    });
  }
  return findings;
}

export function sprintFindings(id: string, { sprint }: StorySources, { entry }: Chosen): Diagnostic[] {
  const file = sprint?.path;
  const line = entry?.line ?? sprint?.commentedOut.get(id);
  if (line === undefined) return [];
  if (!entry) {
    const message = `Story ${id} is commented out of the sprint file, so it counts as dropped.`;
    return [
      { code: "story-commented-out", severity: "info", message, file, line, hint: "Restore it to have it built." },
    ];
  }
  const twin = sprint?.entries.find(({ key, status }) => key === entry.key && status !== entry.status);
  if (!twin) return [];
  const message = `${twin.key} has another status on line ${twin.line}. This one was used.`;
  return [{ code: "sprint-key-repeated", severity: "warning", message, file, line, hint: "Delete one of the two." }];
}

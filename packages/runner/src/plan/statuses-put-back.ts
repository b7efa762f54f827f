// The BMAD Method has a developer keep the sprint file and its story's status up to date. Here only our code does that.
import type { StoredPlan } from "@bmad/artifact-store";
import { type SourceText, type Story, statusEdits } from "@bmad/documents";
import { findProtected } from "../gates/protection.js";

export interface PutBack {
  /** To be as the base has them. */
  restore: string[];
  files: SourceText[];
}

/** Undoes what work did to the sprint file and to its own story's status. `texts` are the files that it changed. */
export function statusesPutBack(
  { before, after }: { before: StoredPlan; after: StoredPlan },
  story: string | undefined,
  paths: readonly string[],
  texts: Readonly<Record<string, string>>,
): PutBack {
  const sprints = [before.layout.sprintStatus, after.layout.sprintStatus];
  const restore = findProtected(paths, { stored: before }).filter((path) => sprints.includes(path));
  const [was, is] = [before, after].map(({ plan }) => plan.stories.find(({ id }) => id === story));
  if (!was || !is) return { restore, files: [] };
  const files = statusEdits(after.plan, is, ownStatus(was), after.layout.sprintStatus).flatMap(({ path, apply }) => {
    const written = texts[path];
    if (written === undefined || sprints.includes(path)) return [];
    const text = withOldLine(was, is) ?? (ownStatus(is) === ownStatus(was) && !is.hold ? written : apply(written));
    return text === undefined || text === written ? [] : { path, text };
  });
  return { restore, files };
}

function ownStatus({ status, storyFile, ticket }: Story): Story["status"] {
  return ticket ? status : (storyFile?.status ?? status);
}

/** Restores the status line as the user wrote it, and not in our spelling of the same status. */
function withOldLine({ storyFile: was, ticket }: Story, { storyFile: is }: Story): string | undefined {
  if (ticket || !was?.statusLine || !is?.statusLine) return undefined;
  const [old, now] = [was.text.split(/(\r\n?|\n)/), is.text.split(/(\r\n?|\n)/)];
  return now.with((is.statusLine - 1) * 2, old[(was.statusLine - 1) * 2] ?? "").join("");
}

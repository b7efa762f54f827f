/** By an error's or a finding's code: the page's own way to do what the server's hint does with a command. */
const HINTS = new Map(
  Object.entries({
    "gate-failed": "Its findings say how to correct it.",
    "no-stories": "Choose A new request, and say what you want.",
    "project-not-found": "The dashboard lists the projects, and adds new ones.",
    "rating-failed": "Try again, or choose the kind of work yourself.",
    "repo-missing": "If it has moved, choose Change folder in its menu on the dashboard.",
    "request-is-story": "To build it, choose Unfinished stories.",
    "request-missing": "Say what you want.",
    "run-in-progress": "Wait for it, or open it under Runs and cancel it.",
    "run-not-found": "Runs lists them.",
    "run-superseded": "Open that one under Runs.",
    "run-unfinished": "Open it under Runs, and resume it or merge what it has built.",
    "run-waiting": "Open it under Runs, and answer it or cancel it.",
    "stale-approval": "Read the change, then approve the document again.",
    "stale-story": "Changes shows what differs, and rebuilds the stories.",
    "stream-archived": "Choose Restore, at the top of the stream's page.",
    "stream-not-found": "The dashboard lists the streams, archived ones too.",
    "unfinished-dependency": "Choose all epics, or build that story first.",
    "unmerged-work": "Choose what becomes of the branch.",
  }),
);

export function hintFor({ code, hint }: { code: string; hint?: string }): string | undefined {
  if (!hint || !/bmad-swarm |--\w/.test(hint)) return hint;
  if (code === "worktree-dirty") return hint.replace(/Or archive with .*/, "Or choose Keep them.");
  return HINTS.get(code) ?? hint;
}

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

/** The commands that have a button, by what follows `bmad-swarm`. */
const BUTTONS: [RegExp, string][] = [
  [/^resume\b.*--merge/, "Merge"],
  [/^resume\b.*--pr/, "Open a pull request"],
  [/^resume\b/, "Resume"],
  [/^discard\b/, "Discard"],
  [/^cancel\b/, "Cancel"],
  [/^stream restore\b/, "Restore"],
  [/^stream worktree\b/, "Create worktree"],
];

/** One of the server's sentences, for a reader who has typed no command. */
export function forPage(text: string): string {
  return text
    .replace(/\b(r)un (?:the (?:same )?command|this) again/gi, (_, first) =>
      first === "R" ? "Try again" : "try again",
    )
    .replace(
      /(run )?`bmad-swarm ([^`]+)`( or (?=`))?/g,
      (written, run?: string, command: string = "", or: string = "") => {
        const button = BUTTONS.find(([pattern]) => pattern.test(command))?.[1];
        if (!button) return written;
        return run ? `choose ${button}${or && ", or run "}` : `${button}${or}`;
      },
    );
}

export function hintFor({ code, hint }: { code: string; hint?: string }): string | undefined {
  if (!hint) return hint;
  if (code === "worktree-dirty") return hint.replace(/Or archive with .*/, "Or choose Keep them.");
  return (/bmad-swarm |--\w/.test(hint) && HINTS.get(code)) || forPage(hint);
}

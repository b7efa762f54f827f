// The commands that a gate may ask for, and what it learns of them.
import type { SourceText } from "@bmad/documents";
import type { App } from "@bmad/scanner";

/** Changes to a commit's files. Paths are from the project's folder. */
export interface Overlay {
  /** These files and folders become as `from` has them, and go if it lacks them. */
  take?: { from: string; paths: string[] }[];
  /** Files and folders that go. */
  remove?: string[];
  /** Written after that. */
  files?: SourceText[];
}

export interface AppUse {
  app: App;
  purpose: "visit" | "scenarios" | "serve";
}

/** What a job finds in the folder `BMAD_FILES`. */
export interface JobFiles {
  /** In base64, by name. */
  files?: Record<string, string> | undefined;
  /** It also finds `app` there, the program that starts the app and uses it. */
  app?: AppUse | undefined;
}

export interface CommandRequest extends JobFiles {
  /** Its name in a sentence, such as "The tests". */
  label: string;
  commit: string;
  /** Applied before the set-up. */
  overlay?: Overlay | undefined;
  setup: string | undefined;
  command: string;
  /** The command's "$@". */
  args?: string[] | undefined;
  /** How many bytes of its output to keep, where the usual end is not enough. */
  keptOutput?: number | undefined;
  /** Its `BMAD_PORT`, at which it is reached from outside its sandbox. */
  listensOn?: number | undefined;
  /** In place of the run's. */
  timeoutMs?: number | undefined;
  /** It runs code that is broken on purpose, so it gets few variables and bounded memory. */
  trial?: boolean | undefined;
}

export interface CommandResult {
  /** One line. Missing if the command passed. */
  failure?: string | undefined;
  /** It was the set-up that failed, and the command did not run. */
  inSetup?: boolean;
  /** It was `prepare` that failed, and the command did not run. */
  inPrepare?: boolean;
  exitCode: number | null;
  timedOut: boolean;
  /** The end of it. */
  output: string;
  /** The XML files that it left at `BMAD_JUNIT`. */
  reports: string[];
  /** In base64, by name: what it left in `$BMAD_FILES/out`. */
  files?: Record<string, string> | undefined;
  ms: number;
}

/** A server that we know how to start. Its commands are for a shell, with its own programs first on PATH. */
export interface Preset {
  title: string;
  /** Any one of these shows that it is installed. */
  programs: string[];
  /** Where it is installed when it is not on PATH. A `*` stands for a version, of which the highest is taken. */
  folders: string[];
  install: { linux: string; alpine: string; darwin: string };
  /** Fills `$BMAD_DATA` once. Each server starts from a copy of that. */
  template?: string;
  /** `$0` is the program that was found. */
  start: string;
  /** What it prints once it takes requests. */
  ready: RegExp;
  stopSignal: "TERM" | "QUIT";
  refusesRoot?: boolean;
  /** For the job. `$BMAD_PORT` and `$BMAD_PASSWORD` are filled in. */
  env: Record<string, string>;
}

import { parseArgs } from "node:util";
import { BmadError, errorMessage } from "@bmad/core";
import { runtimeNames } from "@bmad/sdk";

export const USAGE = `Usage: bmad-swarm-worker --repository <url> [options]
       bmad-swarm-worker --dev

Carries out the jobs of runs that have run.workers set. Whoever can submit a job can run code here.

  --repository <url>     A repository to serve. May be repeated.
  --temporal <address>   The server, as host:port. The default is from Temporal's settings, or localhost:7233.
  --slots <n>            How many agents run at once, and how many commands beside them. The default is 2.
  --runtime <name>       Take only this runtime's agent jobs. May be repeated.
  --copy-from <folder>   Where the files of run.copy are. The default is this folder.
  --dev                  Start a development server too, and by default serve the repository that this folder is in.

SIGTERM or Ctrl-C lets its jobs finish. A second one hands them to other workers.
`;

const MAX_SLOTS = 256;

export interface Arguments {
  repositories: string[];
  temporal: string | undefined;
  slots: number;
  runtimes: (typeof runtimeNames)[number][] | undefined;
  copyFrom: string;
  dev: boolean;
}

/** `undefined` if help is asked for. */
export function parseArguments(args: string[]): Arguments | undefined {
  const { repository = [], temporal, slots, runtime, dev, help, "copy-from": copyFrom } = readFlags(args);
  if (help) return undefined;
  if (repository.includes("") || (repository.length === 0 && !dev)) {
    throw misuse("Name a repository with --repository.");
  }
  if (!/^\d+$/.test(slots) || Number(slots) < 1 || Number(slots) > MAX_SLOTS) {
    throw misuse(`--slots takes a number from 1 to ${MAX_SLOTS}, and not "${slots}".`);
  }
  const unknown = runtime?.find((name) => !runtimeNames.some((known) => known === name));
  if (unknown !== undefined) throw misuse(`There is no runtime "${unknown}". Choose from ${runtimeNames.join(", ")}.`);
  const runtimes = runtime && runtimeNames.filter((name) => runtime.includes(name));
  return { repositories: repository, temporal, slots: Number(slots), runtimes, copyFrom, dev };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({
      args,
      options: {
        repository: { type: "string", multiple: true },
        temporal: { type: "string" },
        slots: { type: "string", default: "2" },
        runtime: { type: "string", multiple: true },
        "copy-from": { type: "string", default: "." },
        dev: { type: "boolean", default: false },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    throw misuse(errorMessage(error));
  }
}

function misuse(message: string): BmadError {
  return new BmadError("invalid-input", message, { hint: "See `bmad-swarm-worker --help`.", kind: "usage" });
}

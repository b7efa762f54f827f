// The environment variables that a project says it needs, and the values that it gives them.
import { parseEnv } from "node:util";
import { throwIfMachineFault, withoutBom } from "@bmad/core";
import type { Folder } from "./ecosystems/ecosystem.js";
import type { Survey } from "./parts.js";
import { pathIn } from "./walk.js";

export const ENV_EXAMPLE = /(^|\/)\.env(\.local)?\.(example|sample|template|dist)$/;

/** Committed files that give values besides the examples. A later one wins. */
const ENV_FILES = [/^\.env\.test$/, ENV_EXAMPLE, /^\.env$/, /^\.env\.development$/];
const PLACEHOLDER = /^$|your|change-?_?me|replace|xxx|<.*>|\.\.\.|todo|placeholder/i;
/** These steer a machine's tools, and not the project's code. Some would run a program before the sandbox starts. */
const OF_THE_MACHINE = [
  /^(CI|PATH|HOME|USER|TMPDIR|HOST|HOSTNAME|PORT|ENV|IFS|PS4|CDPATH|(SHELL|BASH|PYTHON)\w*)$/i,
  /^(NODE|NPM|LD|DYLD|GCONV|GLIBC|GIT|BMAD|XDG|PIP|SSL)_|_PROXY$/i,
];

type Variables = Record<string, string>;

/** The variables to which an example file gives no real value, and the file that is to be made from it. */
interface WantedVariables {
  file: string;
  names: string[];
}

export interface ProjectVariables {
  variables: WantedVariables[];
  /** What the project's CI sets for its tests. */
  env: Variables;
  /** What its example files give, placeholders included. */
  examples: Variables;
}

export async function variablesOf({ open, parts, ci }: Survey): Promise<ProjectVariables> {
  const packages = parts.flatMap((part) => [part, ...part.members]).map(({ path }) => path);
  const folders = [...new Set(["", ...packages])];
  const files = (await Promise.all(folders.map((path) => loadEnvFiles(open(path), path)))).flat();
  const variables = files
    .filter(({ path }) => ENV_EXAMPLE.test(path))
    .map(({ path, values }) => ({
      file: path.replace(/\.\w+$/, ""),
      names: Object.keys(values).filter((name) => PLACEHOLDER.test(values[name] ?? "")),
    }));
  return {
    variables: variables.filter(({ names }) => names.length > 0),
    env: merged(ci.map(({ testVariables }) => testVariables)),
    examples: merged(files.map(({ values }) => values)),
  };
}

async function loadEnvFiles({ names, read }: Folder, folder: string): Promise<{ path: string; values: Variables }[]> {
  const found = ENV_FILES.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  return Promise.all(
    found.map(async (name) => ({
      path: pathIn(folder, name),
      values: parseEnvFile((await read(name).catch(throwIfMachineFault)) ?? ""),
    })),
  );
}

/** Node 20 takes a line of spaces for the start of the next name. */
export function parseEnvFile(text: string): Variables {
  return parseEnv(withoutBom(text).replace(/^[ \t]+/gm, "")) as Variables;
}

function merged(layers: readonly Variables[]): Variables {
  const isUsable = ([name, value]: [string, string]): boolean =>
    /^[A-Za-z_]\w*$/.test(name) && !OF_THE_MACHINE.some((each) => each.test(name)) && value !== "";
  return Object.fromEntries(layers.flatMap((each) => Object.entries(each)).filter(isUsable));
}

// What a job has besides its checkout: a port, its services, and the variables that lead to them.

import { paragraphs } from "@bmad/core";
import { extendAccess, freePort, type LaunchOptions, type RunningServices, steersAgent } from "@bmad/runtimes";
import { pythonVariables } from "../python-environment.js";
import type { Repo } from "../repo.js";
import type { CopiedFile } from "./copied-files.js";
import { addressesIn, isAddress, isEnvFile, toNowhere, toServices, variablesIn } from "./database-addresses.js";
import type { JobContext } from "./jobs.js";

export interface JobEnvironment extends LaunchOptions {
  /** Over the repository's. */
  variables: Record<string, string>;
  /** From the project's example files, where nothing else gives a value. */
  examples?: Record<string, string>;
}

/** A host with no dot, but for this machine, is a container in the project's compose file. */
const UNUSABLE_EXAMPLE = /\$|:\/\/(?!localhost\b)[\w-]+(:\d+)?(\/|$)/;

/** A test's dummy key would take the place of the agent's own sign-in. */
export function forAgent(env: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !steersAgent(name)));
}

/** Without the addresses, which lead to a job's own services or nowhere. */
export function usableExamples(examples: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(examples).filter((each) => !isAddress(each) && !UNUSABLE_EXAMPLE.test(each[1])),
  );
}

/** With no service yet. Outside a sandbox, only a file that is meant for tests may still lead to its database. */
export async function jobEnvironment(
  repo: Repo,
  cwd: string,
  copied: readonly CopiedFile[],
  { env = {}, examples = {} }: Pick<JobContext, "env" | "examples">,
  given: JobEnvironment,
): Promise<JobEnvironment> {
  const files = copied.filter(({ path }) => isEnvFile(path));
  const rank = ({ path }: CopiedFile): number => (/\.test\b/.test(path) ? 2 : Number(path.endsWith(".local")));
  const addresses = files
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((file) => {
      const found = addressesIn(file.text);
      return Object.entries(given.launcher || rank(file) === 2 ? found : toNowhere(found));
    });
  const own = { ...pythonVariables(cwd, repo.env), BMAD_PORT: String(await freePort()) };
  // A program lets its environment win over its files, but the user's own file is to win here.
  const inFiles = variablesIn(files);
  const unset = (all: Record<string, string>): [string, string][] =>
    Object.entries(all).filter(([name]) => !(name in inFiles));
  const wanted = unset(env);
  const set = { ...Object.fromEntries(wanted), ...toNowhere(Object.fromEntries(wanted.filter(isAddress))) };
  return {
    ...given,
    variables: { ...set, ...Object.fromEntries(addresses), ...own, ...given.variables },
    examples: Object.fromEntries(unset(examples)),
  };
}

export function withServices(
  repo: Repo,
  { variables, examples, access, launcher }: JobEnvironment,
  services: RunningServices,
): JobEnvironment {
  return {
    launcher,
    examples,
    access: extendAccess(access, { ports: services.ports, write: services.folders }),
    variables: {
      ...variables,
      ...services.env,
      ...toServices({ ...examples, ...repo.env, ...variables }, services.env),
    },
  };
}

/** For an agent's brief. */
export function describeServices(
  { services = {}, prepare }: JobContext,
  running: RunningServices,
  failure?: string,
): string {
  const list = Object.entries(services).map(([name, service]) =>
    "preset" in service && service.preset !== name ? `${name} (${service.preset})` : name,
  );
  const prepared = failure ?? (prepare && `\`${prepare}\` has been run on them.`);
  return paragraphs(
    "## Services",
    `These are running for you alone, and began empty: ${list.join(", ")}. Your environment has ${Object.keys(running.env).join(", ") || "no variable for them"}.`,
    prepared,
    "Start no database of your own. Each test run gets a fresh one, with only the tables that committed migrations make. A server of yours listens on BMAD_PORT.",
  );
}

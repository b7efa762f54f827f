// What a job has besides its checkout: a port, its services, and the variables that lead to them.
import { freePort, type LaunchOptions, type RunningServices } from "@bmad/runtimes";
import { pythonVariables } from "../python-environment.js";
import type { Repo } from "../repo.js";
import type { CopiedFile } from "./copied-files.js";
import { addressesIn, isEnvFile, toNowhere, toServices } from "./database-addresses.js";
import type { JobContext } from "./jobs.js";

export interface JobEnvironment extends LaunchOptions {
  /** Over the repository's. */
  variables: Record<string, string>;
}

/** With no service yet. Outside a sandbox, only a file that is meant for tests may still lead to its database. */
export async function jobEnvironment(
  repo: Repo,
  cwd: string,
  copied: readonly CopiedFile[],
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
  return { ...given, variables: { ...Object.fromEntries(addresses), ...own, ...given.variables } };
}

export function withServices(
  repo: Repo,
  { variables, access = {}, launcher }: JobEnvironment,
  services: RunningServices,
): JobEnvironment {
  return {
    launcher,
    access: { ...access, ports: services.ports, write: [...(access.write ?? []), ...services.folders] },
    variables: { ...variables, ...services.env, ...toServices({ ...repo.env, ...variables }, services.env) },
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
  return [
    "## Services",
    `These are running for you alone, and began empty: ${list.join(", ")}. Your environment has ${Object.keys(running.env).join(", ") || "no variable for them"}.`,
    prepared,
    "Start no database of your own. Each test run gets a fresh one, with only the tables that committed migrations make. A server of yours listens on BMAD_PORT.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

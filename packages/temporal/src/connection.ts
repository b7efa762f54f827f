import { BmadError, errorMessage } from "@bmad/core";
import type { Environment } from "@bmad/git";
import { type ClientConnectConfig, loadClientConnectConfig } from "@temporalio/envconfig";

const DEFAULT_ADDRESS = "localhost:7233";

export interface Server {
  namespace: string;
  options: ClientConnectConfig["connectionOptions"] & { address: string };
}

/** TLS, the API key and the namespace come from Temporal's own variables and `temporal.toml`. */
export function loadServer(address: string | undefined, env: Environment): Server {
  const variables = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
  try {
    const { namespace = "default", connectionOptions } = loadClientConnectConfig({
      overrideEnvVars: Object.fromEntries(variables),
    });
    return {
      namespace,
      options: { ...connectionOptions, address: address ?? connectionOptions.address ?? DEFAULT_ADDRESS },
    };
  } catch (cause) {
    throw new BmadError("invalid-temporal-settings", `Temporal's settings cannot be read: ${errorMessage(cause)}`, {
      hint: "Correct the TEMPORAL_ variables, or temporal.toml.",
      kind: "usage",
      cause,
    });
  }
}

export function unreachable({ options }: Server, cause: unknown): BmadError {
  const said = errorMessage(cause instanceof Error ? (cause.cause ?? cause) : cause);
  // A worker's errors come from Rust, as a dump of nested values.
  const [, why = said] = /message: "([^"]+)"/.exec(said) ?? [];
  return new BmadError(
    "temporal-unreachable",
    `Temporal at ${options.address} cannot be used: ${why.replace(/\.?$/, ".")}`,
    {
      hint: "Check the address, and TEMPORAL_NAMESPACE, TEMPORAL_API_KEY and TEMPORAL_TLS. For a first try, `bmad-swarm-worker --dev` starts a server.",
      cause,
    },
  );
}

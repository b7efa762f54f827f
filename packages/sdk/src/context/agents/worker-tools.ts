import { withoutKeyAgents } from "@bmad/git";
import type { WorkerTools } from "@bmad/runner";
import { knownAgents } from "@bmad/runtimes";
import { swarmConfigSchema } from "../../config/schema.js";
import type { Host } from "../host.js";
import { repoOf } from "../repo.js";
import { openRuntimePool } from "./pool.js";
import { launcherFor } from "./sandbox.js";

/** This machine's agents and sandbox, for a worker. */
export function openWorkerTools(host: Host): WorkerTools {
  // Agents get no SSH or GPG agent, whose keys could push to the shared repository or sign as this machine's user.
  const pool = openRuntimePool({ ...host, env: withoutKeyAgents(host.env) });
  return {
    repo: (root) => repoOf(host, { root }),
    async installed() {
      const checks = await Promise.allSettled(knownAgents.map((name) => pool.get(name)));
      return [...knownAgents.filter((_, index) => checks[index]?.status === "fulfilled"), "acp", "command"];
    },
    runtime: (name, command) => pool.get(name, command),
    launcher: (repo, sandbox) => launcherFor(host, repo, swarmConfigSchema.parse({ run: { sandbox } }).run.sandbox),
    close: () => pool.close(),
  };
}

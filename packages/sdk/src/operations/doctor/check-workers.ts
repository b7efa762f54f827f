import { runtimeOfRole } from "../../config/agent-options.js";
import { openWorkers } from "../../context/agents/workers.js";
import type { Host } from "../../context/host.js";
import type { Project } from "../../context/project.js";
import { type Findings, warning } from "./findings.js";

const START = "Start `bmad-swarm-worker` with the same --temporal and --repository as run.workers has.";

export async function checkWorkers(host: Host, project: Project): Promise<Findings> {
  const workers = openWorkers(host, project);
  if (!workers) return { skipped: "run.workers is not set" };
  const seen = await workers.list().finally(() => workers.close());
  if (seen.length === 0) {
    return { summary: "none", diagnostics: [warning("no-worker", "No worker serves this repository.", START)] };
  }
  const { config } = project;
  const roles = ["", ...Object.keys(config.agents).filter((role) => config.agents[role]?.enabled)];
  const wanted = new Set(roles.flatMap((role) => runtimeOfRole(config, role).name ?? []));
  const missing = [...wanted].filter((name) => !seen.some(({ runtimes }) => runtimes.includes(name)));
  return {
    summary: seen.map(({ name, slots, runtimes }) => `${name} (${slots} slots: ${runtimes.join(", ")})`).join("; "),
    diagnostics: missing.map((name) =>
      warning("no-worker", `No worker has the ${name} runtime.`, "Install it on a worker, and start that again."),
    ),
  };
}

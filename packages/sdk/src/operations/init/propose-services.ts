import { type Diagnostic, isBmadError } from "@bmad/core";
import { checkServices } from "@bmad/runtimes";
import type { DetectedSettings } from "@bmad/scanner";
import type { Host } from "../../context/host.js";

interface Proposal extends Pick<DetectedSettings, "services" | "prepare"> {
  notes: Diagnostic[];
}

/** The services to write to a new `swarm.yaml`. One that is not installed would stop every run, so it is only named. */
export async function proposeServices({ env }: Host, detected: DetectedSettings): Promise<Proposal> {
  const notes = detected.otherServers.map(
    ({ name, file }): Diagnostic => ({
      code: "service-without-preset",
      severity: "info",
      message: `The project uses ${name}, which jobs will not have.`,
      file,
      hint: "If its tests need it, give its start command under run.services in swarm.yaml.",
    }),
  );
  const services: Proposal["services"] = {};
  for (const [name, preset] of Object.entries(detected.services)) {
    try {
      await checkServices({ [name]: { preset } }, env);
      services[name] = preset;
    } catch (error) {
      if (!isBmadError(error, "service-not-installed")) throw error;
      const message = `The project uses ${preset}, which is not installed, so jobs will not have it.`;
      const hint = `${error.hint} Then add \`${name}: ${preset}\` under run.services in swarm.yaml.`;
      notes.push({ code: error.code, severity: "warning", message, hint });
    }
  }
  return { services, prepare: Object.values(services).includes("postgres") ? detected.prepare : undefined, notes };
}

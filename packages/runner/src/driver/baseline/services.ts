// Which services and variables a job gets: those that are set, those that the plan names, and those that the project's files show.
import { isBmadError } from "@bmad/core";
import type { Plan } from "@bmad/documents";
import { checkServices, hostsNamedIn } from "@bmad/runtimes";
import type { DetectedSettings } from "@bmad/scanner";
import type { Settings } from "../../engine/spec.js";
import type { Provisions } from "../../executor/jobs.js";
import { type PresetName, presetsNamedIn } from "../../plan/named-services.js";
import type { Context } from "../context.js";

/** Throws if the plan names a service whose program is missing. One that was only detected is left out, with a notice. */
export async function settleServices(
  context: Context,
  given: Settings,
  detected: DetectedSettings,
  plan: Plan,
): Promise<Provisions> {
  const named = withPresets(given.services, presetsNamedIn(plan));
  if (named && !context.openExecutor) await checkServices(named, context.repo.env);
  const unnamed = given.detectsServices ? presetsOf(detected).filter((preset) => !has(named, preset)) : [];
  const services = withPresets(named, await installed(context, unnamed, context.onNotice));
  return {
    services,
    prepare: given.prepare ?? (has(services, "postgres") ? detected.prepare : undefined),
    env: given.env ?? withoutHosts(detected.env),
    examples: detected.examples,
  };
}

/** The sandbox would open the host that such a variable names, which only the user may ask for. */
export function withoutHosts(env: DetectedSettings["env"]): Settings["env"] {
  const kept = Object.entries(env).filter((entry) => hostsNamedIn(entry.join("=")).length === 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** The run's services, with those that the plan or the code has gained since it began. `found` is of the job's commits. */
export async function withNewServices(
  context: Context,
  settings: Provisions & Pick<Settings, "baseline">,
  plan: Plan,
  found: readonly DetectedSettings[],
): Promise<Provisions> {
  const { baseline } = settings;
  const unnamed = found.flatMap(presetsOf).filter((preset) => baseline?.presets.includes(preset) === false);
  const services = withPresets(settings.services, [...presetsNamedIn(plan), ...(await installed(context, unnamed))]);
  const isNew = baseline?.hasMigrations === false || !has(settings.services, "postgres");
  const migrate = has(services, "postgres") && isNew ? found.findLast(({ prepare }) => prepare)?.prepare : undefined;
  return { services, prepare: settings.prepare ?? migrate, examples: found.at(-1)?.examples ?? settings.examples };
}

export function presetsOf({ services }: DetectedSettings): PresetName[] {
  return Object.values(services);
}

/** A service of the user's own that has a preset's name takes its place. */
function has(services: Settings["services"] = {}, preset: PresetName): boolean {
  return Object.entries(services).some(
    ([name, each]) => name === preset || ("preset" in each && each.preset === preset),
  );
}

function withPresets(services: Settings["services"], presets: readonly PresetName[]): Settings["services"] {
  const added = presets.filter((preset) => !has(services, preset));
  if (added.length === 0) return services;
  return { ...services, ...Object.fromEntries(added.map((preset) => [preset, { preset }])) };
}

/** What workers have installed is not known here, so they get only what is asked for. */
async function installed(
  { repo, openExecutor }: Context,
  presets: readonly PresetName[],
  onMissing?: (text: string) => void,
): Promise<PresetName[]> {
  const found: PresetName[] = [];
  for (const preset of openExecutor ? [] : new Set(presets)) {
    try {
      await checkServices({ [preset]: { preset } }, repo.env);
      found.push(preset);
    } catch (error) {
      if (!isBmadError(error, "service-not-installed")) throw error;
      onMissing?.(`The project uses ${preset}, which is not installed, so its tests go without. ${error.hint}`);
    }
  }
  return found;
}

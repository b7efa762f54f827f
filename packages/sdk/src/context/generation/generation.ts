import type { PlanLayout } from "@bmad/artifact-store";
import { type Diagnostic, hasErrors, toError } from "@bmad/core";
import {
  checkOverride,
  composeAgent,
  type FilePlan,
  findNamesakes,
  loadOverride,
  loadSnapshot,
  type Output,
  type Override,
  overrideHolds,
  planFiles,
} from "@bmad/generators";
import type { PinChange } from "@bmad/git";
import { defaultModel } from "../../config/agent-options.js";
import { guideFor, targetsOf } from "../../config/generator-options.js";
import { loadOwnPlan } from "../context.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { pinSources } from "../sources/pins.js";
import { loadTeam, type TeamMember } from "../sources/team.js";

export interface GenerationOptions {
  /** Files that only `init` writes. */
  seeds?: Output[];
  layout?: PlanLayout;
  movePins?: boolean;
  force?: boolean;
}

export interface Generation extends FilePlan {
  sources: PinChange[];
}

/** What must change for the generated files to match the configuration. Nothing, if the team cannot be loaded. */
export async function planGeneration(
  host: Host,
  project: Project,
  options: GenerationOptions = {},
): Promise<Generation> {
  const { root, config } = project;
  const pinning = await pinSources(host, project, { move: options.movePins === true });
  if (hasErrors(pinning.diagnostics)) return { changes: [], sources: [], diagnostics: pinning.diagnostics };
  const team = await loadTeam(host, project, { personal: config.sources.personal, pins: pinning.pins });
  const found = [...project.diagnostics, ...pinning.diagnostics, ...team.diagnostics];
  refuseUnknownAgents(found);
  if (hasErrors(found)) return { changes: [], sources: [], diagnostics: found };

  const targets = targetsOf(config);
  const names = team.members.map(({ name }) => name);
  const guide = guideFor(config, options.layout ?? (await loadOwnPlan(host, project)).layout, names);
  const rendered = targets.map((target, index) => {
    const model = defaultModel(config, [...new Set(config.targets)][index] ?? "");
    const agents = team.members.map((agent) => ({ ...agent, model: agent.model ?? model }));
    return target.render({ agents, guide });
  });
  const outputs = [...(options.seeds ?? []), ...rendered.flatMap((each) => each.outputs)];
  const [snapshot, overrides, namesakes] = await Promise.all([
    loadSnapshot(host.fs, root, outputs),
    loadOverrides(host, root, team.members),
    Promise.all(targets.map((target) => findNamesakes(host.fs, root, target, names))),
  ]);
  const replace = overrides.flatMap(({ override }) =>
    targets
      .map((target) => target.agentPath(override.name))
      .filter((path) => overrideHolds(override, snapshot.files.get(path)?.text)),
  );
  const plan = planFiles(snapshot, outputs, { sources: pinning.pins, force: options.force, replace });
  const notes = [plan, ...rendered, ...overrides].flatMap(({ diagnostics }) => diagnostics);
  return { ...plan, sources: pinning.changes, diagnostics: [...found, ...notes, ...namesakes.flat()] };
}

function refuseUnknownAgents(diagnostics: Diagnostic[]): void {
  const unknown = diagnostics.filter(({ code, severity }) => code === "unknown-agent" && severity === "error");
  if (unknown.length > 0) throw toError(unknown, { kind: "usage" });
}

function loadOverrides(
  host: Host,
  root: string,
  members: TeamMember[],
): Promise<{ override: Override; diagnostics: Diagnostic[] }[]> {
  return Promise.all(
    members
      .filter(({ source }) => source === "override")
      .map(async ({ name, layers }) => {
        const override = await loadOverride(host.fs, root, name);
        const upstream = composeAgent({ ...layers, override: undefined }).agent;
        return { override, diagnostics: upstream ? checkOverride(override, upstream) : [] };
      }),
  );
}

import { BmadError, hasErrors, suggest, toError } from "@bmad/core";
import {
  type FilePlan,
  hasLock,
  loadEditedFiles,
  loadOverride,
  planEject,
  planOverrideMerge,
  planUneject,
  seatName,
  type Upstream,
} from "@bmad/generators";
import * as z from "zod";
import { targetsOf } from "../config/generator-options.js";
import { applyChanges, type ChangesResult } from "../context/generation/changes.js";
import { planGeneration } from "../context/generation/generation.js";
import { withProjectLock } from "../context/generation/project-lock.js";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { openSharedProject, type Project } from "../context/project.js";
import { TEAM_MODULE } from "../context/sources/catalog.js";
import { loadTeam } from "../context/sources/team.js";

const agentName = z.string().transform((name) => seatName(name, TEAM_MODULE));

/** Copies an agent to `overrides/`, or with `merge` brings upstream's changes into the copy. */
export const eject = defineOperation(
  z.object({ name: agentName, merge: z.boolean().optional(), builtinVersion: z.string().optional() }),
  withProjectLock(async (host, { name, merge, builtinVersion }): Promise<ChangesResult> => {
    const project = await openSharedProject(host);
    const override = await loadOverride(host.fs, project.root, name);
    const upstream = await loadUpstream(host, project, name, builtinVersion);
    if (merge) return applyAndRegenerate(host, project, planOverrideMerge(override, upstream));
    const generated = targetsOf(project.config).map((target) => target.agentPath(name));
    const [edited] = await loadEditedFiles(host.fs, project.root, generated);
    return applyAndRegenerate(host, project, planEject(override, upstream, edited?.text));
  }),
);

/** Moves an agent's override to a backup, so that the agent follows its source again. */
export const uneject = defineOperation(
  z.object({ name: agentName }),
  withProjectLock(async (host, { name }): Promise<ChangesResult> => {
    const project = await openSharedProject(host);
    return applyAndRegenerate(host, project, planUneject(await loadOverride(host.fs, project.root, name)));
  }),
);

async function loadUpstream(host: Host, project: Project, name: string, builtinVersion?: string): Promise<Upstream> {
  const { members, diagnostics } = await loadTeam(host, project, {
    personal: project.config.sources.personal,
    ejected: false,
  });
  // An agent that exists only as an override is unknown here, which is no fault.
  const fault = diagnostics.find(({ severity, code }) => severity === "error" && code !== "unknown-agent");
  if (fault) throw toError([fault]);
  const agent = members.find((member) => member.name === name);
  if (!agent) {
    const names = members.map((member) => member.name);
    const [likely] = suggest(name, names);
    throw new BmadError("unknown-agent", `No source gives the team an agent called "${name}".`, {
      hint: likely
        ? `Did you mean ${likely}?`
        : `The team has ${names.join(", ")}. To add another, name it under \`agents\` in swarm.yaml.`,
      kind: "not-found",
    });
  }
  const version = agent.source === "builtin" ? builtinVersion : agent.upstream?.commit?.slice(0, 12);
  return { agent, origin: [agent.source, version].filter(Boolean).join(" ") };
}

async function applyAndRegenerate(host: Host, project: Project, plan: FilePlan): Promise<ChangesResult> {
  const first = await applyChanges(host, project.root, plan);
  if (hasErrors(first.diagnostics) || !(await hasLock(host.fs, project.root))) return first;
  const second = await applyChanges(host, project.root, await planGeneration(host, project));
  return { changes: [...first.changes, ...second.changes], diagnostics: [...first.diagnostics, ...second.diagnostics] };
}

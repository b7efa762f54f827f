import { basename, posix } from "node:path";
import type { PlanLayout } from "@bmad/artifact-store";
import { parseLayer } from "@bmad/config-merge";
import { BmadError, type Diagnostic, ifExists, isInside, suggest } from "@bmad/core";
import { type Output, updateProjectState } from "@bmad/generators";
import { openGit } from "@bmad/git";
import { stackTemplates } from "@bmad/method";
import { detectSettings, type Scan, scanProject, withoutReport } from "@bmad/scanner";
import * as z from "zod";
import { swarmConfigSchema } from "../../config/schema.js";
import { type StarterSettings, starterConfig } from "../../config/starter-config.js";
import { loadOwnPlan, type ProjectPlan } from "../../context/context.js";
import { applyChanges, type UpdateResult } from "../../context/generation/changes.js";
import { reviseContext, scanCodebase } from "../../context/generation/codebase.js";
import { planGeneration } from "../../context/generation/generation.js";
import { withProjectLock } from "../../context/generation/project-lock.js";
import type { Host } from "../../context/host.js";
import { defineOperation } from "../../context/operation.js";
import { openSharedProject, type Project, projectFrom } from "../../context/project.js";
import { planStatus } from "../../context/survey/plan-status.js";
import { surveyPlan } from "../../context/survey/survey.js";
import { commitSettings } from "./commit-settings.js";
import { proposeServices } from "./propose-services.js";

const { shape } = swarmConfigSchema;

/** Each answer takes the place of what a scan or a template gives. An empty text means none. */
const answersSchema = z.object({
  project: shape.project.unwrap().optional(),
  stack: shape.stack.unwrap().omit({ additional: true }).optional(),
  autonomy: shape.methodology.unwrap().shape.autonomy.unwrap().optional(),
  targets: shape.targets.unwrap().optional(),
  test: z.string().optional(),
});

export type InitAnswers = z.output<typeof answersSchema>;

export interface InitResult extends UpdateResult {
  /** The next step, as `status` gives it. */
  next: string;
}

export interface InitSuggestions extends StarterSettings {
  root: string;
  /** Whether there is a `swarm.yaml` already, and so nothing to ask. */
  configured: boolean;
  templates: { name: string; summary: string }[];
}

/** Sets a project up, keeping all that it has. Run again, it adds only what is missing. */
export const init = defineOperation(
  z.object({
    scan: z.boolean().optional(),
    template: z.string().optional(),
    answers: answersSchema.optional(),
    dryRun: z.boolean().optional(),
  }),
  withProjectLock(async (host, { scan, template, answers = {}, dryRun }): Promise<InitResult> => {
    const chosen = templateSettings(template);
    const existing = await openForInit(host);
    const { root } = existing;
    const stored = await loadOwnPlan(host, existing);
    const git = openGit(root, host.env);
    const found = scan ? await scanCodebase(host, root, stored.layout) : undefined;
    const unread = found?.diagnostics ?? [];
    const detected = await detectSettings(host.fs, root, { git, report: (each) => found || unread.push(each) });
    const { notes: ofServices, ...services } = await proposeServices(host, detected);
    const text =
      starterConfig({
        ...withAnswers(combine(root, found ? scanSettings(found) : {}, detected, services, chosen), root, answers),
      }) + (git ? await commitSettings(git) : "");
    const draft = projectFrom(root, [parseLayer("swarm.yaml", text)]);
    const project = existing.layers.length > 0 ? existing : draft;

    const { phase, next } = await planStatus(host, await surveyPlan(host, project, stored));
    const name = project.config.project.name ?? basename(root);
    const seeds: Output[] = [
      { kind: "seed", path: "swarm.yaml", text },
      { kind: "seed", path: "project.yaml", text: updateProjectState(undefined, { name, phase }) },
      ...artifactFolders(stored.layout),
      ...(found ? [await contextSeed(host, project, stored, found)] : []),
    ];
    const generation = await planGeneration(host, project, { seeds, layout: stored.layout });
    const { changes, diagnostics } = await applyChanges(host, root, generation, dryRun);
    const unused = (scan || template) && JSON.stringify(project.config) !== JSON.stringify(draft.config);
    const notes = [...unread, ...(project === draft ? ofServices : []), ...(unused ? [CONFIG_KEPT] : [])];
    return { changes, diagnostics: [...diagnostics, ...notes], sources: generation.sources, next };
  }),
);

/** What to offer when asking a person for `init`'s answers. */
export const suggestSettings = defineOperation(
  z.object({ template: z.string().optional() }),
  async (host, { template }): Promise<InitSuggestions> => {
    const chosen = templateSettings(template);
    const { root, layers } = await openForInit(host);
    const configured = layers.length > 0;
    const git = openGit(root, host.env);
    const detected = configured ? {} : scanSettings(await scanProject(host.fs, root, { git }));
    const templates = [...stackTemplates()].map(([name, { summary }]) => ({ name, summary }));
    return { ...combine(root, detected, chosen), root, configured, templates };
  },
);

const CONFIG_KEPT: Diagnostic = {
  code: "config-kept",
  severity: "warning",
  message: "This file was already there, so nothing from the scan or the template is written into it.",
  file: "swarm.yaml",
  hint: "Edit it, or move it away and run init again.",
};

async function openForInit(host: Host): Promise<Project> {
  const project = await openSharedProject(host);
  if ((await host.fs.realpath(project.root)) !== (await ifExists(host.fs.realpath(host.home)))) return project;
  throw new BmadError("home-folder", "This is your home folder, where .claude/ would apply to every project.", {
    hint: "Run init in a project's folder.",
    kind: "usage",
  });
}

function templateSettings(name: string | undefined): StarterSettings {
  if (name === undefined) return {};
  const templates = stackTemplates();
  const template = templates.get(name.toLowerCase());
  if (template) {
    return {
      project: { type: template.type },
      stack: template.stack,
      codeDir: template.codeDir,
      developerRules: template.rules,
    };
  }
  const [likely] = suggest(name, templates.keys());
  throw new BmadError("unknown-template", `There is no template "${name}".`, {
    hint: `${likely ? `Did you mean ${likely}? ` : ""}The templates are ${[...templates.keys()].join(", ")}.`,
    kind: "usage",
  });
}

function scanSettings({ name, description, type, stack, commands }: Scan): StarterSettings {
  return { project: { ...(name && { name }), description, type }, stack, ...commands };
}

/** The question shows the plain test command. Whoever accepts it gets the one that reports, and whoever types one gets that. */
function withAnswers(found: StarterSettings, root: string, { test, ...answers }: InitAnswers): StarterSettings {
  const isAccepted = test === undefined || test === withoutReport(found.test ?? "");
  return combine(root, found, answers, isAccepted ? {} : { test, testFiles: undefined });
}

/** Later ones win, key by key. */
function combine(root: string, ...all: StarterSettings[]): StarterSettings {
  return all.reduce(
    (sum, each) => ({
      ...sum,
      ...each,
      project: { ...sum.project, ...each.project },
      stack: { ...sum.stack, ...each.stack },
    }),
    { project: { name: basename(root) } },
  );
}

/** A BMAD project has folders of its own, and gets none of ours. */
function artifactFolders({ style, reviews }: PlanLayout): Output[] {
  const base = posix.dirname(reviews);
  if (style !== "swarm" || !isInside(base, ".")) return [];
  const names = ["exploration", "planning", "design", "implementation", "reviews", "context"];
  return names.map((name) => ({ kind: "folder", path: posix.join(base, name) }));
}

async function contextSeed(host: Host, project: Project, { layout }: ProjectPlan, found: Scan): Promise<Output> {
  const { path, after } = await reviseContext(host, project, layout, found);
  return { kind: "seed", path, text: after, amends: true };
}

import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { branchTip } from "@bmad/git";
import { freePort, portAnswers } from "@bmad/runtimes";
import { detectAt, withAdditions } from "../driver/baseline/additions.js";
import { withNewServices } from "../driver/baseline/services.js";
import { looseScope, openContext, runCommand } from "../driver/context.js";
import type { Settings } from "../engine/spec.js";
import type { Log } from "../executor/logs.js";
import { appCommand, appReport } from "../gates/acceptance/app-use.js";
import { loadRun, type RunChoice } from "../history/runs.js";
import { lockPath } from "../paths.js";
import { filesAt, loadPlanFor } from "../plan/load.js";
import type { Runner } from "../runner.js";

/** The longest that a timer can be set for. */
const FOR_EVER_MS = 2 ** 31 - 1;
const POLL_MS = 200;

export interface Preview {
  id: string;
  branch: string;
  url: string;
}

export interface PreviewOptions extends RunChoice {
  /** As they are now, since the user may have corrected them after the run. */
  settings: Pick<Settings, "app" | "env" | "copy">;
  onReady: (preview: Preview) => void;
  onOutput?: ((text: string) => void) | undefined;
}

/** Serves the app from the run's branch, in a checkout of its own and on empty services, until the runner's signal. */
export async function previewRun(runner: Runner, { onReady, onOutput, ...options }: PreviewOptions): Promise<void> {
  const { repo, signal } = runner;
  const { spec, tip } = await loadRun(repo, options);
  const { id, branch } = spec;
  const { env = spec.settings.env, copy } = options.settings;
  const settings = { ...spec.settings, env, copy: [...new Set([...spec.settings.copy, ...copy])] };
  const name = `preview-${id}`;
  const lock = await tryLock(lockPath(repo, name));
  if (!lock) {
    throw new BmadError("preview-in-progress", `Run ${id} is being previewed already.`, {
      hint: "Use that preview's link, or stop it first.",
      kind: "conflict",
    });
  }
  const context = await openContext(runner, name);
  try {
    const commit = (await branchTip(repo.git, branch)) ?? tip;
    const found = await detectAt(context, commit);
    const app = options.settings.app || found.app;
    if (!app) {
      throw new BmadError("no-app", `No app was found on ${branch}.`, {
        hint: "Say how it starts in swarm.yaml, as in `run: {app: {start: npm run dev -- --port $BMAD_PORT}}`.",
        kind: "usage",
      });
    }
    const { setup } = withAdditions(settings, settings, [found]);
    const { plan } = await loadPlanFor(await filesAt(repo, commit), spec);
    const provisions = await withNewServices(context, settings, plan, [found]);
    const port = await portFor(app, "run.app.port");
    const api = app.api && { ...app.api, port: await portFor(app.api, "run.app.api.port") };
    const { job, watch } = looseScope(runner, settings, { task: "preview", attempt: 1, step: "test" });
    const onLog: Log = (event) => event.type === "output" && onOutput?.(event.text);
    const request = { label: "The app", commit, setup, listensOn: port, timeoutMs: FOR_EVER_MS };
    const scope = { job: { ...job, ...provisions }, watch: { ...watch, onLog } };
    const serving = runCommand(context, scope, {
      ...request,
      ...appCommand({ app: { ...app, api }, purpose: "serve" }),
    });
    const url = `http://localhost:${port}${app.paths[0]?.replace(/^\/$/, "") ?? ""}`;
    if (await answersBefore(port, serving)) onReady({ id, branch, url });
    const result = await serving;
    if (signal?.aborted) return;
    const { notStarted, stopped, log } = appReport(result);
    const what = notStarted === undefined ? `The app stopped: ${stopped}` : `The app did not start: ${notStarted}`;
    throw new BmadError("app-stopped", `${what}\n${log}`.trim(), { hint: "Check `run.app` in swarm.yaml." });
  } finally {
    await context.executor.close();
    await lock.release();
  }
}

async function portFor({ port }: { port?: number | undefined }, key: string): Promise<number> {
  if (port === undefined) return freePort();
  if (!(await portAnswers(port))) return port;
  throw new BmadError("port-in-use", `Another program listens on port ${port}, which the app needs.`, {
    hint: `Stop that program, or change \`${key}\` in swarm.yaml.`,
    kind: "conflict",
  });
}

async function answersBefore(port: number, end: Promise<unknown>): Promise<boolean> {
  const ended = end.then(
    () => true,
    () => true,
  );
  while (!(await portAnswers(port))) {
    if (await Promise.race([ended, sleep(POLL_MS, false)])) return false;
  }
  return true;
}

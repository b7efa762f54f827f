// The program with which a job starts the app and uses it. It is written into the job's folder of files.
import { SCENARIO_FOLDER } from "../../gates/acceptance/app-use.js";
import type { AppUse } from "../../gates/command.js";
import type { Repo } from "../../repo.js";
import { findBrowser, installationOf } from "./browser.js";
import { type Project, providePlaywright } from "./playwright.js";
import keep from "./program/keep.mjs?raw";
import main from "./program/main.mjs?raw";
import reporter from "./program/reporter.mjs?raw";
import scenarios from "./program/scenarios.mjs?raw";
import start from "./program/start.mjs?raw";
import visit from "./program/visit.mjs?raw";

const MODULES = { keep, main, reporter, scenarios, start, visit };
/** Chromium looks for updates whatever Playwright tells it, which the sandbox would report. It never connects to port 1. */
const BROWSER_ARGS = ["--component-updater=url-source=http://127.0.0.1:1/"];
const VIEWPORT = { width: 1024, height: 640 };

export interface AppProgram {
  /** Texts by name. `app` is the one to run. */
  files: Record<string, string>;
  /** What it reads outside the checkout. */
  read: string[];
}

export async function appProgram(
  repo: Repo,
  { app, purpose }: AppUse,
  defaults: Record<string, string>,
  project: Project,
  signal: AbortSignal,
): Promise<AppProgram> {
  const browser = purpose === "serve" ? undefined : await findBrowser(repo.env);
  // A visit asks Playwright for nothing but the browser.
  const isWanted = purpose === "scenarios" || browser !== undefined;
  const provided = isWanted ? await providePlaywright(repo, project, signal) : undefined;
  const [playwright, noPlaywright] = typeof provided === "string" ? [undefined, provided] : [provided];
  const settings = {
    app,
    // A story may edit the example files, so their values reach only the app, and not what starts its sandbox.
    defaults,
    browser,
    args: BROWSER_ARGS,
    playwright: playwright?.path,
    noPlaywright,
    folder: SCENARIO_FOLDER,
    viewport: VIEWPORT,
  };
  return {
    files: {
      ...Object.fromEntries(Object.entries(MODULES).map(([name, text]) => [`${name}.mjs`, text])),
      "app.json": JSON.stringify(settings),
      app: `#!/bin/sh\nexec '${process.execPath.replaceAll("'", "'\\''")}' "\${0%/*}/main.mjs" "$@"\n`,
    },
    read: [process.execPath, playwright?.cache, browser && installationOf(browser, repo.env.HOME)].flatMap(
      (path) => path ?? [],
    ),
  };
}

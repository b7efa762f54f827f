// Starts the project's app and uses it, inside one job, since each job has a loopback of its own.
// Usage: app visit | app scenarios [file…] | app serve
import { readFileSync, writeFileSync } from "node:fs";
import { runScenarios } from "./scenarios.mjs";
import { startApp } from "./start.mjs";
import { openBrowser, visitPages } from "./visit.mjs";

const settings = JSON.parse(readFileSync(new URL("app.json", import.meta.url), "utf8"));
const [mode, ...args] = process.argv.slice(2);

let browser;
const USES = {
  visit: (app) => visitPages(app.url, settings, browser),
  scenarios: (app) => runScenarios(app.url, settings, args),
  serve: async (app) => ({ stopped: await app.ended }),
};

if (!USES[mode]) {
  console.error("Usage: app visit | app scenarios [file…] | app serve");
  process.exit(2);
}

// The browser starts while the app does. Playwright ends it when this process exits.
const app = await startApp(settings, () => mode === "visit" && (browser ??= openBrowser(settings)));
const report = app.notStarted ? { notStarted: app.notStarted } : await USES[mode](app);
app.stop();

const problem = report.notStarted ?? report.stopped;
if (problem) console.error(problem);
if (process.env.BMAD_JUNIT) writeFileSync(process.env.BMAD_JUNIT, JSON.stringify({ ...report, log: app.log() }));
process.exit(problem || report.failed ? 1 : 0);

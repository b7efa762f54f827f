import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const own = (name) => fileURLToPath(new URL(name, import.meta.url));
const literally = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Runs `files`, or all in the folder of scenarios, under our own settings. The project's are for its own tests. */
export async function runScenarios(url, { playwright, noPlaywright, browser, args, viewport, folder }, files) {
  if (!playwright) return { stopped: noPlaywright };
  const paths = files.map((file) => literally(resolve(file)));
  const config = {
    testDir: resolve(folder),
    outputDir: own("results"),
    tsconfig: own("tsconfig.json"),
    reporter: [["list"], [own("reporter.mjs")]],
    // They share one database.
    workers: 1,
    timeout: 60_000,
    expect: { timeout: 10_000 },
    use: {
      baseURL: url,
      viewport,
      actionTimeout: 10_000,
      screenshot: "on",
      trace: { mode: "on", screenshots: false },
      launchOptions: { executablePath: browser, args },
    },
  };
  const match = paths.length > 0 ? `^(${paths.join("|")})$` : String.raw`\.(scenario|spec|test)\.[cm]?[jt]s$`;
  const text = `export default { ...${JSON.stringify(config)}, testMatch: new RegExp(${JSON.stringify(match)}) };\n`;
  writeFileSync(own("playwright.config.mjs"), text);
  // A scenario's import must lead to the copy that runs it, wherever that is installed.
  const compilerOptions = { allowJs: true, paths: { "@playwright/test": [join(playwright, "index.mjs")] } };
  writeFileSync(own("tsconfig.json"), JSON.stringify({ compilerOptions }));

  const results = own("scenarios.json");
  rmSync(results, { force: true });
  const command = [join(playwright, "cli.js"), "test", "--config", own("playwright.config.mjs")];
  const env = { ...process.env, BASE_URL: url, FORCE_COLOR: undefined };
  const [code] = await once(spawn(process.execPath, command, { env, stdio: ["ignore", "inherit", "inherit"] }), "exit");
  if (!existsSync(results)) return { stopped: `Playwright exited with ${code}, and reported nothing.` };
  return { ...JSON.parse(readFileSync(results, "utf8")), failed: code !== 0 };
}

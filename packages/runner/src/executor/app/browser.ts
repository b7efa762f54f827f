import { readdir } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { ifExists } from "@bmad/core";
import { type Environment, findProgram } from "@bmad/runtimes";

const NAMES = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser"];
const MAC_APPS = ["Google Chrome", "Chromium"].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
const PLAYWRIGHT_CACHES = [".cache/ms-playwright", "Library/Caches/ms-playwright"];

/** The installed Chrome or Chromium, or else one that Playwright has downloaded. `CHROME_PATH` names any other. */
export async function findBrowser(env: Environment): Promise<string | undefined> {
  const { CHROME_PATH: chosen, HOME: home = "/" } = env;
  if (chosen) return findProgram(chosen, env);
  const apps = ["/", home].flatMap((top) => MAC_APPS.map((app) => join(top, app)));
  for (const candidate of [...NAMES, ...apps, ...(await headlessShells(env, home))]) {
    const found = await findProgram(candidate, env);
    if (found) return found;
  }
  return undefined;
}

/** The newest first. */
async function headlessShells({ PLAYWRIGHT_BROWSERS_PATH: own }: Environment, home: string): Promise<string[]> {
  const within = async (folder: string, pattern: RegExp): Promise<string[]> =>
    ((await ifExists(readdir(folder))) ?? []).filter((name) => pattern.test(name)).map((name) => join(folder, name));
  let paths = own ? [own] : PLAYWRIGHT_CACHES.map((cache) => join(home, cache));
  for (const pattern of [/^chromium_headless_shell-\d+$/, /^chrome-/, /headless.shell$/]) {
    paths = (await Promise.all(paths.map((path) => within(path, pattern)))).flat();
  }
  return paths.sort().reverse();
}

/** What a sandbox must show for the browser to start. That is never the whole of the user's home. */
export function installationOf(browser: string, home = ""): string {
  const folder = /^.*\.app(?=\/)/.exec(browser)?.[0] ?? dirname(browser);
  return (home + sep).startsWith(join(folder, sep)) ? browser : folder;
}

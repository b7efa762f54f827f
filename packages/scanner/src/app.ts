// How a project's app is started on a port of our choosing, and which of its paths to look at.
import { throwIfMachineFault } from "@bmad/core";
import { classifyFile, isSourceFile } from "@bmad/proof";
import { mentionsIn, portsIn, wiringOf } from "./app-addresses.js";
import { type Folder, textAt } from "./ecosystems/ecosystem.js";
import { pythonProgram } from "./ecosystems/python.js";
import { runProgram } from "./node-commands.js";
import type { Package } from "./packages.js";
import { folderOf, manifestOf, type Survey } from "./parts.js";
import { inFolder } from "./suites.js";

export interface App {
  /** A shell command. The app listens on `BMAD_PORT`, which is also in `PORT`. */
  start: string;
  paths: string[];
  /** Given if the app works on no other port, say because its API accepts only that origin. */
  port?: number | undefined;
  /** A second server that the app calls, started first. It listens on `port`, or else on `BMAD_API_PORT`. */
  api?: { start: string; port?: number | undefined } | undefined;
}

interface Candidate {
  found: Package;
  folder: Folder;
  manager: string;
  script: (name: string) => string | undefined;
}

interface Server extends Candidate {
  command: string;
  /** Given if it does not read `PORT`. */
  port?: number;
}

const ON_PORT = "--port $BMAD_PORT";
const MAX_PATHS = 6;
const MAX_SOURCES = 300;

/** By dependency, the most telling first: the development server's command, what tells it where to listen, and its usual port. */
const PAGE_SERVERS: [dependency: string, program: string, flags: string, port: number][] = [
  ["next", "next dev", ON_PORT, 3000],
  ["nuxt", "nuxt dev", `${ON_PORT} --host 127.0.0.1`, 3000],
  ["astro", "astro dev", `${ON_PORT} --host 127.0.0.1`, 4321],
  ["@angular/core", "ng serve", `${ON_PORT} --host 127.0.0.1`, 4200],
  ["@react-router/dev", "react-router dev", `${ON_PORT} --strictPort --host 127.0.0.1`, 5173],
  ["react-scripts", "react-scripts start", "", 3000],
  ["vite", "vite", `${ON_PORT} --strictPort --host 127.0.0.1`, 5173],
];
const PAGE_SETTINGS = /^(vite|next|nuxt|astro)\.config\.\w+$/;
const LOCAL_SETTINGS = /^(proxy\.conf|\.env(?!\.(prod|stag|test))|package\.json)/;
/** What starts the API of a package that has the page too. */
const API_SCRIPTS = ["server", "dev:server", "server:dev", "start:server", "dev:api", "api", "dev:backend", "backend"];
const NODE_SERVERS = ["express", "fastify", "koa", "hono", "@nestjs/core", "@hapi/hapi"];
const SERVER_SETTINGS = /(^|\/)(config|env|settings)[\w/.-]*\.[cm]?[jt]s$/;
const TEST_SETTINGS = /(playwright|cypress|vitest|jest)[\w.-]*$/;
const ENTRY = /^((src|app|server|api|backend)\/){0,2}(main|index|server|app)\.([cm]?[jt]s|py)$/;

/** `undefined` for a library, a command-line tool, or a server whose port we cannot tell. */
export async function appOf(survey: Survey): Promise<App | undefined> {
  const candidates = await Promise.all(
    survey.parts.flatMap((part) => [...part.members, part].map((found) => candidateOf(survey, found, part))),
  );
  const page = candidates.find(pageCommand);
  const servers = await Promise.all(candidates.map((each) => serverOf(each, each === page)));
  const server = servers.find(Boolean);
  const served = server && { start: within(server, server.command), ...(server.port && { port: server.port }) };
  if (!page) return served && { ...served, paths: ["/"] };

  const settings = await textOf(page, (path) => PAGE_SETTINGS.test(path));
  const paths = pathsOf(page, settings);
  const built = new RegExp(`${page.found.path.split("/").at(-1)}/(dist|build)\\b`);
  if (served && page.script("build") && built.test(await textOf(server, (path) => ENTRY.test(path)))) {
    return { ...served, start: `${within(page, `${page.manager} run build`)} && ${served.start}`, paths };
  }
  return { ...(await wired(page, server, usualPort(page, settings))), paths };
}

/** The page's command and the API's, each told where the other is. */
async function wired(page: Candidate, server: Server | undefined, pagePort: number): Promise<Omit<App, "paths">> {
  const namesAddresses = (path: string): boolean =>
    LOCAL_SETTINGS.test(path) || (server !== undefined && isSourceFile(path));
  const ofPage = mentionsIn(await textOf(page, namesAddresses));
  // Sign-in libraries ask for the page's own address. One that is written out is seldom more than a link.
  const toItself = wiringOf(ofPage, pagePort, "BMAD_PORT").assignments;
  if (!server) return { start: within(page, `${toItself}${pageCommand(page)}`) };

  const apiPort = server.port ?? portsIn(ofPage).find((port) => port !== pagePort);
  const toApi = server.port ? { assignments: "", port: server.port } : wiringOf(ofPage, apiPort, "BMAD_API_PORT");
  const toPage = wiringOf(mentionsIn(await textOf(server, namesAddresses)), pagePort, "BMAD_PORT");
  const lastCommand = server.command.replace(/^(.* && )?/, (before) => before + toPage.assignments);
  return {
    start: within(page, `${toItself}${toApi.assignments}${pageCommand(page)}`),
    ...(toPage.port && toPage.port !== toApi.port && { port: toPage.port }),
    api: { start: within(server, lastCommand), ...(toApi.port && { port: toApi.port }) },
  };
}

function usualPort({ found, script }: Candidate, settings: string): number {
  const [, chosen] =
    /(?:\s-p |--port[ =]|\bPORT=|\bport: )(\d+)/.exec(`${script("dev") ?? script("start")}\n${settings}`) ?? [];
  return Number(chosen ?? PAGE_SERVERS.find(([name]) => found.dependencies.includes(name))?.[3]);
}

async function candidateOf({ root, open }: Survey, found: Package, part: Package): Promise<Candidate> {
  const manifest = found.ecosystem === "node" ? await manifestOf(root, found) : undefined;
  const script = (name: string): string | undefined => textAt(manifest, "scripts", name);
  return { found: { ...found, setup: part.setup }, folder: open(found.path), manager: part.manager ?? "npm", script };
}

function within({ found }: Candidate, command: string): string {
  return inFolder({ folder: folderOf(found), command });
}

function pageCommand({ found, folder, manager, script }: Candidate): string | undefined {
  const { dependencies, produces } = found;
  const [name, program = "", flags] = PAGE_SERVERS.find(([each]) => dependencies.includes(each)) ?? [];
  // Libraries and test runners use Vite too, and a desktop app's page needs its shell.
  const hasPage = folder.names.includes("index.html") || dependencies.includes("@sveltejs/kit");
  const isDesktop = dependencies.some((each) => /^(electron|@tauri-apps\/cli)$/.test(each));
  if (!name || produces === "library" || isDesktop || (name === "vite" && !hasPage)) return undefined;
  // A script that is only the server keeps its own flags. Ours come last, and win.
  const isPlain = (text = ""): boolean => text.startsWith(program.split(" ")[0] ?? "") && !/[&|;]|\bbuild\b/.test(text);
  const own = ["dev", "start"].find((each) => isPlain(script(each)) && !script(each)?.startsWith("next start"));
  const command = own
    ? `${manager} run ${own}${manager === "npm" && flags ? " --" : ""}`
    : runProgram(manager, program);
  return `${command} ${flags}`.trim();
}

async function serverOf(candidate: Candidate, hasPage: boolean): Promise<Server | undefined> {
  const { found, manager, script } = candidate;
  const has = (name: string): boolean => found.dependencies.includes(name);
  const startedBy = (command: string | undefined, port?: number): Server | undefined =>
    command === undefined ? undefined : { ...candidate, command, port };
  if (found.ecosystem === "ruby" && has("rails")) return startedBy("bundle exec rails server -b 127.0.0.1 -p $PORT");
  if (found.ecosystem === "python") return startedBy(await pythonServer(candidate));
  if (found.ecosystem !== "node" || found.produces !== undefined || !NODE_SERVERS.some(has)) return undefined;
  const source = await textOf(candidate, (path) => ENTRY.test(path) || SERVER_SETTINGS.test(path));
  const [, fixed] = /(?:\blisten\(\s*|\b(?:const|let|var) port\s*=\s*)(\d+)\b/i.exec(source) ?? [];
  const own = API_SCRIPTS.find(script);
  const command = hasPage ? own && `${manager} run ${own}` : nodeServer(candidate);
  if (fixed && !/\benv\.PORT\b/.test(source)) return startedBy(command, Number(fixed));
  return /\bPORT\b/.test(source) ? startedBy(command) : undefined;
}

function nodeServer(candidate: Candidate): string | undefined {
  const { manager, script } = candidate;
  const needsBuild = /\b(dist|build)\//.test(script("start") ?? "");
  if (script("start") && !needsBuild) return `${manager} run start`;
  const built = script("start") && script("build") && `${manager} run build && ${manager} run start`;
  // Many projects have never run their build, so the server is started as its developers start it.
  return unwatched(candidate) ?? built ?? (script("dev") && `${manager} run dev`);
}

/** The `dev` script, if it can be made to end when the server crashes. A watcher would wait for an edit. */
function unwatched({ manager, script }: Candidate): string | undefined {
  const [, variables = "", command = ""] = /^((?:\w+=\S+ )*)([^&|;]*)$/.exec(script("dev") ?? "") ?? [];
  if (/\bnodemon\b/.test(command)) return `${manager} run dev${manager === "npm" ? " --" : ""} --exitcrash`;
  if (/^(tsx|ts-node) [\w./]+$/.test(command)) return `${manager} run dev`;
  const [, watched] = /^tsx watch ((?:--env-file\S* )?[\w./]+)$/.exec(command) ?? [];
  return watched && variables + runProgram(manager, `tsx ${watched}`);
}

async function pythonServer(candidate: Candidate): Promise<string | undefined> {
  const { found, folder } = candidate;
  const run = (command: string): string => pythonProgram(found.setup, command);
  if (folder.names.includes("manage.py")) {
    return `${run("python manage.py migrate")} && ${run("python manage.py runserver --noreload 127.0.0.1:$PORT")}`;
  }
  for (const file of folder.descendants().filter((each) => /^([\w]+\/){0,2}(main|app|server)\.py$/.test(each))) {
    const source = await textOf(candidate, (path) => path === file);
    const [, name, framework] = /^(\w+)(?:: \w+)? = (FastAPI|Flask)\(/m.exec(source) ?? [];
    const target = `${file.slice(0, -".py".length).replaceAll("/", ".")}:${name}`;
    if (framework) {
      return run(framework === "Flask" ? `flask --app ${target} run -p $PORT` : `uvicorn ${target} --port $PORT`);
    }
  }
  return undefined;
}

/** The pages that a framework makes of files. Those with a parameter need data that we do not have. */
function pathsOf({ folder }: Candidate, settings: string): string[] {
  const [, base = ""] = /^[^/\n]*\b(?:basePath|base): ["'](\/[\w/-]*)["']/m.exec(settings) ?? [];
  const routes = folder.descendants().flatMap((file) => {
    const route = /^(?:src\/)?(?:app|routes)\/((?:[\w()-]+\/)*)\+?page\.(?:[jt]sx?|svelte)$/.exec(file)?.[1];
    return route === undefined ? [] : `/${route.replace(/\([^/]*\)\//g, "").replace(/\/$/, "")}`;
  });
  const underBase = (route: string): string => (route === "/" ? base || route : base.replace(/\/$/, "") + route);
  return [...new Set(["/", ...routes.sort()])].slice(0, MAX_PATHS).map(underBase);
}

/** The text of the chosen files, but for tests. The shallowest come first. */
async function textOf({ folder }: Candidate, isChosen: (path: string) => boolean): Promise<string> {
  const paths = folder
    .descendants()
    .filter((path) => isChosen(path) && !/^test|^expected/.test(classifyFile(path)) && !TEST_SETTINGS.test(path))
    .sort((a, b) => a.split("/").length - b.split("/").length);
  const texts = paths.slice(0, MAX_SOURCES).map(async (path) => folder.read(path).catch(throwIfMachineFault));
  return (await Promise.all(texts)).join("\n");
}

// How a project's app is started on a port of our choosing, and which of its paths to look at.
import { throwIfMachineFault } from "@bmad/core";
import { captures, type Folder, textAt } from "./ecosystems/ecosystem.js";
import { pythonProgram } from "./ecosystems/python.js";
import { runProgram } from "./node-commands.js";
import type { Package } from "./packages.js";
import { folderOf, manifestOf, type Survey } from "./parts.js";
import { inFolder } from "./suites.js";

export interface App {
  /** A shell command. The app listens on `BMAD_PORT`, which is also in `PORT`. */
  start: string;
  paths: string[];
  /** A second server that the app calls, started first. It listens on `port`, or else on `BMAD_API_PORT`. */
  api?: { start: string; port?: number | undefined } | undefined;
}

interface Candidate {
  found: Package;
  folder: Folder;
  manager: string;
  script: (name: string) => string | undefined;
}

const ON_PORT = "--port $BMAD_PORT";
const MAX_PATHS = 6;
const MAX_SOURCES = 60;

/** By dependency, the most telling first: the development server's command, which is told where to listen. */
const PAGE_SERVERS: [dependency: string, program: string, flags: string][] = [
  ["next", "next dev", ON_PORT],
  ["nuxt", "nuxt dev", `${ON_PORT} --host 127.0.0.1`],
  ["astro", "astro dev", `${ON_PORT} --host 127.0.0.1`],
  ["@angular/core", "ng serve", `${ON_PORT} --host 127.0.0.1`],
  ["@react-router/dev", "react-router dev", `${ON_PORT} --strictPort --host 127.0.0.1`],
  ["react-scripts", "react-scripts start", ""],
  ["vite", "vite", `${ON_PORT} --strictPort --host 127.0.0.1`],
];
const NODE_SERVERS = ["express", "fastify", "koa", "hono", "@nestjs/core", "@hapi/hapi"];
const ENTRY = /^(src\/|app\/)?(main|index|server|app)\.([cm]?[jt]s|py)$/;

/** `undefined` for a library, a command-line tool, or a server that we do not know how to move to another port. */
export async function appOf(survey: Survey): Promise<App | undefined> {
  const candidates = await Promise.all(
    survey.parts.flatMap((part) => [...part.members, part].map((found) => candidateOf(survey, found, part))),
  );
  const page = candidates.find(pageCommand);
  const servers = await Promise.all(
    candidates.map(async (each) => ({ each, command: each === page ? undefined : await serverCommand(each) })),
  );
  const { each: server, command = "" } = servers.find((each) => each.command !== undefined) ?? {};
  const start = server && within(server, command);
  if (!page) return start === undefined ? undefined : { start, paths: ["/"] };

  const paths = pathsOf(page);
  const pageStart = pageCommand(page) ?? "";
  if (!server || start === undefined) return { start: within(page, pageStart), paths };
  const built = `${page.found.path.split("/").at(-1)}/(dist|build)\\b`;
  if (page.script("build") && new RegExp(built).test(await entryText(server))) {
    return { start: `${within(page, `${page.manager} run build`)} && ${start}`, paths };
  }
  const { variable, port } = await apiAddress(page);
  const told = variable === undefined ? "" : `${variable}=http://127.0.0.1:$BMAD_API_PORT `;
  return { start: within(page, told + pageStart), paths, api: { start, ...(port && { port }) } };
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

/** Each of these listens on `PORT`. */
async function serverCommand(candidate: Candidate): Promise<string | undefined> {
  const { found, manager, script } = candidate;
  const has = (name: string): boolean => found.dependencies.includes(name);
  if (found.ecosystem === "ruby" && has("rails")) return "bundle exec rails server -b 127.0.0.1 -p $PORT";
  if (found.ecosystem === "python") return pythonServer(candidate);
  if (found.ecosystem !== "node" || found.produces !== undefined || !NODE_SERVERS.some(has)) return undefined;
  if (!/\bPORT\b/.test(await entryText(candidate, /(^|\/)(config|env|settings)[\w/.-]*\.[cm]?[jt]s$/))) {
    return undefined;
  }
  const needsBuild = /\b(dist|build)\//.test(script("start") ?? "");
  if (script("start") && !needsBuild) return `${manager} run start`;
  if (script("start") && script("build")) return `${manager} run build && ${manager} run start`;
  return script("dev") ? `${manager} run dev` : undefined;
}

async function pythonServer({ found, folder }: Candidate): Promise<string | undefined> {
  const run = (command: string): string => pythonProgram(found.setup, command);
  if (folder.names.includes("manage.py")) {
    return `${run("python manage.py migrate")} && ${run("python manage.py runserver --noreload 127.0.0.1:$PORT")}`;
  }
  for (const file of folder.descendants().filter((each) => /^([\w]+\/){0,2}(main|app|server)\.py$/.test(each))) {
    const [, name, framework] = /^(\w+)(?:: \w+)? = (FastAPI|Flask)\(/m.exec(await textOf(folder, file)) ?? [];
    const target = `${file.slice(0, -".py".length).replaceAll("/", ".")}:${name}`;
    if (framework) {
      return run(framework === "Flask" ? `flask --app ${target} run -p $PORT` : `uvicorn ${target} --port $PORT`);
    }
  }
  return undefined;
}

/** Where the page looks for its API: a variable that we can set, or else a fixed port. */
async function apiAddress({ folder }: Candidate): Promise<{ variable?: string; port?: number }> {
  const settings = folder.names.filter((name) => /^((vite|next|nuxt|proxy)\.conf|\.env\.|package\.json)/.test(name));
  const sources = folder.descendants().filter((path) => /^src\/.*(api|client|config)[^/]*\.[jt]sx?$/i.test(path));
  const text = await textsOf(folder, [...settings, ...sources]);
  const LOCAL = String.raw`https?://(?:localhost|127\.0\.0\.1)`;
  const [variable] = captures(
    text,
    new RegExp(String.raw`\benv\.(\w+)\s*(?:\?\?|\|\|)\s*["'\x60]${LOCAL}:\d+["'\x60]`, "g"),
  );
  if (variable) return { variable };
  const [port] = captures(text, new RegExp(`${LOCAL}:(\\d+)`, "g"));
  return port ? { port: Number(port) } : {};
}

/** The pages that a framework makes of files. Those with a parameter need data that we do not have. */
function pathsOf({ folder }: Candidate): string[] {
  const routes = folder.descendants().flatMap((file) => {
    const route = /^(?:src\/)?(?:app|routes)\/((?:[\w()-]+\/)*)\+?page\.(?:[jt]sx?|svelte)$/.exec(file)?.[1];
    return route === undefined ? [] : `/${route.replace(/\([^/]*\)\//g, "").replace(/\/$/, "")}`;
  });
  return [...new Set(["/", ...routes.sort()])].slice(0, MAX_PATHS);
}

function entryText({ folder }: Candidate, also?: RegExp): Promise<string> {
  return textsOf(
    folder,
    folder.descendants().filter((path) => ENTRY.test(path) || also?.test(path)),
  );
}

async function textsOf(folder: Folder, paths: readonly string[]): Promise<string> {
  return (await Promise.all(paths.slice(0, MAX_SOURCES).map((path) => textOf(folder, path)))).join("\n");
}

async function textOf({ read }: Folder, path: string): Promise<string> {
  return (await read(path).catch(throwIfMachineFault)) ?? "";
}

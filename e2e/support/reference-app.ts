import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { createSandbox, type SandboxOptions } from "./sandbox.js";

const APP = resolve(import.meta.dirname, "../reference-app");

/** What npm needs to reach this machine's registry. */
const REGISTRY = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "npm_config_registry", "HTTPS_PROXY", "NO_PROXY"];

export interface ReferenceAppOptions extends SandboxOptions {
  /** Each story numbers its migration after those in its checkout, so stories that are built at once clash. */
  nextNumber?: boolean;
  /** QA, the final review and the retrospective follow the stories. */
  delivery?: boolean;
  /** The machine's Chromium can be found. */
  browser?: boolean;
}

/** What a story's developer does besides writing it. */
interface Cues {
  /** It does not finish until it is released. */
  held?: boolean;
  /** It is blocked unless that file has that key. */
  needs?: { file: string; key: string };
  /** By instruction: what it replaces if its brief has that. */
  told?: Record<string, { path: string; from: string; to: string }[]>;
}

/**
 * The reference app as a git project with one commit and no swarm.yaml. The scripted agent is named in the user's own
 * settings, so the project holds only what `init` writes.
 */
export function createReferenceApp({
  nextNumber,
  delivery = false,
  browser,
  programs = [],
  env,
  ...options
}: ReferenceAppOptions = {}) {
  const registry = Object.fromEntries(
    REGISTRY.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
  // A scripted model is also the proxy, and refuses everything, but the set-up must reach the registry.
  const { hostname } = new URL(registry.npm_config_registry ?? "https://registry.npmjs.org");
  const direct = options.model && { NO_PROXY: `127.0.0.1,localhost,${hostname}` };
  const box = createSandbox({
    confined: true,
    ...options,
    programs: ["mktemp", "find", "npx", ...(browser ? ["chromium"] : []), ...programs],
    env: { ...direct, ...registry, npm_config_offline: "false", ...env },
  });
  const agent = join(box.root, "agent");
  cpSync(join(APP, "project"), box.project, { recursive: true });
  cpSync(join(APP, "stories"), join(agent, "stories"), { recursive: true });
  cpSync(join(APP, "agent.mjs"), join(agent, "agent.mjs"));
  const command = ["node", join(agent, "agent.mjs"), ...(nextNumber ? ["--next-number"] : [])];
  const settings = {
    methodology: { phases: { delivery: { enabled: delivery } } },
    run: { runtime: "command", command },
  };
  box.write({ "../home/.bmad/swarm.yaml": JSON.stringify(settings, null, 2) });
  box.commit();

  return {
    ...box,
    cue(story: string, cues: Cues) {
      box.write({ [join(agent, "stories", `${story}.json`)]: JSON.stringify(cues) });
    },
    release(story: string) {
      box.write({ [join(agent, "stories", `${story}.released`)]: "" });
    },
    /** Has the agent of a story or task write `files` over its own, in every attempt or in one. An empty file is removed. */
    script(story: string, files: Record<string, string>, attempt?: number) {
      const folder = join(agent, "stories", attempt ? `${story}@${attempt}` : story);
      box.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [join(folder, path), text])));
    },
  };
}

import { setMaxListeners } from "node:events";
import { rm } from "node:fs/promises";
import { directLauncher, type Launcher, type LaunchRequest } from "../process/launcher.js";
import type { StartedProcess } from "../process/start.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import type { Backend } from "./backend.js";
import { blockedAddress, blocksIn } from "./blocks.js";
import { checkLayers } from "./check-layers.js";
import { type Base, confine, loadBase } from "./confine.js";
import type { SandboxOptions } from "./options.js";
import { filteringProxy, proxyVariables } from "./proxy.js";

export async function sandboxLauncher(options: SandboxOptions, backend: Backend): Promise<Launcher> {
  const base = await loadBase(options, backend.canReplace);
  let hasLayers: Promise<boolean> | undefined;
  const launcher: Launcher = {
    forbidsNesting: backend.forbidsNesting,
    start: (request) => startConfined(request, base, backend),
    canLayer: async () => backend.canReplace && (hasLayers ??= checkLayers(launcher, options)),
  };
  return launcher;
}

async function startConfined(request: LaunchRequest, base: Base, backend: Backend): Promise<StartedProcess> {
  const { cwd = "/", record, onNotice } = request;
  const told = new Set<string>();
  const tell = (notice: string): string => {
    if (!told.has(notice)) onNotice?.(notice);
    told.add(notice);
    return notice;
  };
  const [confinement, folder] = await Promise.all([confine(request, base), temporaryFolder()]);
  const { allowed } = confinement;
  const proxy = filteringProxy({ allowed, env: base.options.env, onRefusal: (to) => tell(blockedAddress(to)) });
  const ended = new AbortController();
  setMaxListeners(0, ended.signal);
  const close = async (): Promise<void> => {
    ended.abort();
    if (proxy.server.listening) await proxy.close(true);
    await rm(folder, { recursive: true, force: true });
  };
  try {
    await proxy.listen();
    const wrapped = await backend.wrap({ request, confinement, proxyPort: proxy.port, folder, signal: ended.signal });
    const own = { ...confinement.env, ...wrapped.env };
    const env = { ...own, ...proxyVariables(wrapped.proxyPort, own), BMAD_SANDBOX: "1" };
    const started = await directLauncher.start({ command: wrapped.command, cwd, env, record });
    const finished = started.finished.finally(close);
    return {
      ...started,
      env,
      finished,
      end: () => started.end().then(() => finished),
      // If another program has taken the port, whoever connects would reach that one.
      published: wrapped.published?.catch(() => void started.end()),
      explain: (output) => void blocksIn(output, confinement).map(tell),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

import { directLauncher, type Launcher } from "../process/launcher.js";
import { blockedAddress, blocksIn } from "./blocks.js";
import { confine, loadBase } from "./confine.js";
import { bubblewrapArguments, type Mount } from "./mounts.js";
import { openNetwork, PROXY_VARIABLES, SOCKETS } from "./network.js";
import type { SandboxOptions } from "./options.js";

export async function sandboxLauncher(
  options: SandboxOptions,
  { bwrap, socat }: { bwrap: string; socat: string },
): Promise<Launcher> {
  const base = await loadBase(options);
  // Codex has a sandbox of its own, which root without privileges cannot start.
  const identity = process.getuid?.() === 0 ? ["--uid", "65534", "--gid", "65534"] : [];
  return {
    async start(request) {
      const { command, cwd = "/", listensOn, record, onNotice } = request;
      const told = new Set<string>();
      const tell = (notice: string): string => {
        if (!told.has(notice)) onNotice?.(notice);
        told.add(notice);
        return notice;
      };
      const limits = await confine(request, base, options);
      const { allowed } = limits;
      const network = await openNetwork({
        allowed,
        listensOn,
        env: options.env,
        onRefusal: (address) => tell(blockedAddress(address)),
      });
      const sockets: Mount = { kind: listensOn ? "write" : "read", path: SOCKETS, source: network.folder };
      const inside = ["/bin/sh", "-c", network.script, socat, ...command];
      const env = { ...limits.env, ...PROXY_VARIABLES, BMAD_SANDBOX: "1" };
      try {
        const started = await directLauncher.start({
          command: [bwrap, ...identity, ...bubblewrapArguments([...limits.mounts, sockets], cwd), "--", ...inside],
          cwd,
          env,
          record,
        });
        const finished = started.finished.finally(() => network.close());
        return {
          ...started,
          env,
          finished,
          end: () => started.end().then(() => finished),
          explain: (output) => void blocksIn(output, limits).map(tell),
        };
      } catch (error) {
        await network.close();
        throw error;
      }
    },
  };
}

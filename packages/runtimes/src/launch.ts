import { directLauncher, extendAccess, type LaunchRequest } from "./process/launcher.js";
import type { StartedProcess } from "./process/start.js";
import type { RuntimeName, SessionOptions } from "./types.js";

/** Starts an agent's program through the session's launcher, with the folders that the session was granted. */
export function launchAgent(
  agent: RuntimeName,
  { launcher = directLauncher, cwd, access, permissions, onEvent }: SessionOptions,
  request: Pick<LaunchRequest, "command" | "env" | "record" | "access">,
): Promise<StartedProcess> {
  const granted = permissions.allow.includes("edit") ? "write" : "read";
  const given = extendAccess(access, { [granted]: permissions.directories });
  return launcher.start({
    ...request,
    agent,
    cwd,
    access: extendAccess(given, request.access),
    onNotice: (text) => onEvent({ type: "text", text: `\n${text}\n` }),
  });
}

import { directLauncher, type LaunchRequest } from "./process/launcher.js";
import type { StartedProcess } from "./process/start.js";
import type { RuntimeName, SessionOptions } from "./types.js";

/** Starts an agent's program through the session's launcher, with the folders that the session was granted. */
export function launchAgent(
  agent: RuntimeName,
  { launcher = directLauncher, cwd, access = {}, permissions, onEvent }: SessionOptions,
  request: Pick<LaunchRequest, "command" | "env" | "record" | "access" | "listensOn">,
): Promise<StartedProcess> {
  const granted = permissions.allow.includes("edit") ? "write" : "read";
  const all = [access, request.access ?? {}, { [granted]: permissions.directories }];
  return launcher.start({
    ...request,
    agent,
    cwd,
    access: { ...access, write: all.flatMap(({ write = [] }) => write), read: all.flatMap(({ read = [] }) => read) },
    onNotice: (text) => onEvent({ type: "text", text: `\n${text}\n` }),
  });
}

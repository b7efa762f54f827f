import { describeError } from "@bmad/core";
import type { Host } from "@bmad/sdk";
import { watchResources } from "@bmad/sdk/live";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { servePrompts } from "./prompts.js";
import { serveResources } from "./resources.js";
import { serveTools } from "./tools.js";

export interface McpOptions {
  version: string;
  /** For problems that belong to no request. It must not write to stdout, which is the protocol's. */
  log: (message: string) => void;
}

const INSTRUCTIONS =
  "This project plans with the BMAD Method. Call `status` to learn where it stands and what comes next. " +
  "`list` and `show` give its agents and workflows; read the files that one refers to with `show` and `file`.";

/** Serves until stdin closes. Each request reads the project afresh, so no answer is ever out of date. */
export function serveMcp(host: Host, options: McpOptions): void {
  serveStdio(() => createServer(host, options), { onerror: (error) => options.log(describeError(error)) });
}

function createServer(host: Host, { version, log }: McpOptions): McpServer {
  const mcp = new McpServer({ name: "bmad-swarm", version }, { instructions: INSTRUCTIONS });
  const { server } = mcp;
  // The SDK's own registries hold fixed lists, and ours change as files do.
  server.registerCapabilities({ resources: { listChanged: true }, prompts: { listChanged: true } });
  serveResources(server, host);
  servePrompts(server, host);
  serveTools(mcp, host);

  const onError = (error: unknown): void => log(`Changes to resources may not be announced: ${describeError(error)}`);
  const onChange = (): void => {
    Promise.all([server.sendResourceListChanged(), server.sendPromptListChanged()]).catch(onError);
  };
  const watching = watchResources(host, { onChange, onError }).catch(onError);
  server.onclose = () => void watching.then((watcher) => watcher?.close());
  return mcp;
}

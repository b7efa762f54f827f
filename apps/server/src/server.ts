import { randomBytes } from "node:crypto";
import { BmadError, errorCode } from "@bmad/core";
import { type Host, openConversations, projectHost, type RunResult, run } from "@bmad/sdk";
import { watchProjects } from "@bmad/sdk/live";
import { createApp } from "./app.js";
import { launch } from "./background-runs.js";
import { createEventHub } from "./event-hub.js";
import { Previews } from "./previews.js";
import { ROUTES } from "./routes/index.js";
import type { Services } from "./services.js";
import { serveEvents } from "./socket.js";

export interface ServerOptions {
  /** The default is 3008. With 0, the system chooses. */
  port?: number;
  /** A folder with the cockpit's `index.html`. */
  pages?: string;
  /** For failures that no request is there to receive, and for bugs. */
  onError: (error: unknown) => void;
}

export interface RunningServer {
  /** The bare origin. */
  url: string;
  token: string;
  /** Starts a run of a project's unfinished stories, as `POST /projects/:id/runs` does. */
  startRun(project: string): Promise<RunResult>;
  /** Ends what the server started, and resolves when nothing of it is left. */
  close(): Promise<void>;
}

const DEFAULT_PORT = 3008;
const REQUEST_PATIENCE_MS = 3000;

/** Resolves once the server listens on loopback and sees every change to the files. */
export async function startServer(
  host: Host,
  { port = DEFAULT_PORT, pages, onError }: ServerOptions,
): Promise<RunningServer> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new BmadError("invalid-port", "The port must be a whole number from 0 to 65535.", {
      kind: "usage",
      hint: "Use 0 for any free port.",
    });
  }
  const token = randomBytes(24).toString("base64url");
  const hub = createEventHub();
  const conversations = openConversations(host, { onEvent: hub.publish, onError });
  const watch = await watchProjects(host, {
    onEvent(event) {
      hub.publish(event);
      conversations.follow(event).catch(onError);
    },
    onError,
  });
  const stopping = new AbortController();
  const background = new Set<Promise<unknown>>();
  const services: Services = {
    publish: hub.publish,
    memo: watch.memo,
    conversations,
    previews: new Previews(),
    signal: stopping.signal,
    inBackground(work) {
      const tracked = work.catch(onError).finally(() => background.delete(tracked));
      background.add(tracked);
    },
  };
  const app = createApp({ host, token, routes: ROUTES, services, pages, onError });
  const closeSockets = serveEvents(app.server, hub, token);

  async function startRun(project: string): Promise<RunResult> {
    const call = { host: await projectHost(host, project), input: { project }, services };
    return launch(call, (controls) => run(call.host, {}, controls));
  }

  async function close(): Promise<void> {
    stopping.abort();
    const impatience = setTimeout(() => app.server.closeAllConnections(), REQUEST_PATIENCE_MS);
    await closeSockets();
    await app.close();
    clearTimeout(impatience);
    await Promise.all([...background, watch.close(), conversations.close(), services.previews.close()]);
  }

  try {
    return { url: await app.listen({ host: "127.0.0.1", port }), token, startRun, close };
  } catch (cause) {
    await close();
    if (errorCode(cause) !== "EADDRINUSE") throw cause;
    const hint = "Stop the program that has it, or choose another with --port. With 0, the system chooses.";
    throw new BmadError("port-in-use", `Port ${port} is in use.`, { kind: "conflict", hint, cause });
  }
}

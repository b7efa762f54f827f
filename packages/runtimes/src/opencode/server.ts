import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { BmadError } from "@bmad/core";
import { after } from "../abort.js";
import { parseJson } from "../answer.js";
import { describeDeath } from "../death.js";
import type { LaunchRequest } from "../process/launcher.js";
import type { StartedProcess } from "../process/start.js";
import type { Environment } from "../types.js";

export interface Server {
  process: StartedProcess;
  /** Resolves once it listens. */
  address: Promise<{ baseUrl: string; headers: Record<string, string> }>;
  /** Resolves, to what became of it, when it is gone. */
  gone: Promise<string>;
}

type Launch = (request: Pick<LaunchRequest, "command" | "env" | "access">) => Promise<StartedProcess>;

const START_MS = 60_000;

/** One server, started on first use, and again on the next use after it dies. */
export class SharedServer {
  private current: Promise<Server> | undefined;

  constructor(
    private readonly env: Environment,
    private readonly launch: Launch,
    /** 0 lets it choose. */
    private readonly port: number,
  ) {}

  get(): Promise<Server> {
    if (!this.current) {
      const started = startServer(this.env, this.launch, this.port);
      const forget = (): void => {
        if (this.current === started) this.current = undefined;
      };
      started.then(({ process }) => process.finished.then(forget), forget);
      this.current = started;
    }
    return this.current;
  }

  async stop(): Promise<void> {
    const stopping = this.current;
    this.current = undefined;
    // Whoever asked for a server that could not start has been told so.
    const server = await stopping?.catch(() => undefined);
    await server?.process.end();
  }
}

async function startServer(env: Environment, launch: Launch, port: number): Promise<Server> {
  const password = randomUUID();
  // With --stdio it exits when its stdin closes, so it ends with us even if we are killed.
  const command = ["opencode", "serve", "--stdio", "--hostname", "127.0.0.1", "--port", String(port)];
  const access = { serves: port ? [port] : [] };
  const process = await launch({ command, access, env: { ...env, OPENCODE_PASSWORD: password } });
  const gone = describeDeath("The OpenCode server", process);
  const address: Server["address"] = new Promise((resolve, reject) => {
    const callOff = after(START_MS, () => void process.end());
    createInterface({ input: process.stdout }).on("line", (line) => {
      const url = (parseJson(line) as { url?: unknown } | null | undefined)?.url;
      if (typeof url !== "string") return;
      callOff();
      const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}` };
      resolve(Promise.resolve(process.published).then(() => ({ baseUrl: url, headers })));
    });
    void gone.then((message) => {
      callOff();
      reject(new BmadError("cannot-start", message, { hint: "Run `opencode serve` to see why it does not start." }));
    });
  });
  return { process, address, gone };
}

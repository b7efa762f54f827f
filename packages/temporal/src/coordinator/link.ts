import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { WorkerInfo } from "@bmad/runner";
import { Client, Connection, isGrpcServiceError } from "@temporalio/client";
import { type Server, unreachable } from "../connection.js";
import { parseIdentity } from "../identity.js";
import { type QueueKind, queueOf } from "../protocol.js";
import type { Repository } from "../repository.js";

const CONNECT_MS = 5000;
const RETRY_MS = 1000;
/** An idle worker asks for work once a minute, and Temporal remembers it for five. */
const STALE_MS = 75_000;
const WORKER_LIST_MS = 2000;
const REPEAT_MS = 60_000;
/** gRPC's CANCELLED, UNKNOWN, DEADLINE_EXCEEDED, RESOURCE_EXHAUSTED, ABORTED, INTERNAL and UNAVAILABLE. */
const TRANSIENT = new Set<number>([1, 2, 4, 8, 10, 13, 14]);

/** The coordinator's connection to Temporal. It waits out an outage, and says what the user should know. */
export class Link {
  readonly repository: Repository;
  readonly #server: Server;
  readonly #onNotice: ((text: string) => void) | undefined;
  /** By notice: when it was last given. */
  readonly #told = new Map<string, number>();
  #client: Promise<Client> | undefined;
  #workerList: { at: number; workers: Promise<WorkerInfo[]> } | undefined;

  constructor(server: Server, repository: Repository, onNotice: ((text: string) => void) | undefined) {
    this.#server = server;
    this.repository = repository;
    this.#onNotice = onNotice;
  }

  /** A server that has never answered is an error, since its address is probably wrong. */
  connect(): Promise<Client> {
    const { options, namespace } = this.#server;
    this.#client ??= Connection.connect({
      ...options,
      connectTimeout: CONNECT_MS,
      // `call` retries, and says so.
      interceptors: [],
      channelArgs: { "grpc.max_reconnect_backoff_ms": 2000 },
    })
      .then(async (connection) => {
        await connection.workflowService.describeNamespace({ namespace }).catch(async (error: unknown) => {
          await connection.close();
          throw error;
        });
        return new Client({ connection, namespace });
      })
      .catch((error: unknown) => {
        throw unreachable(this.#server, error);
      });
    return this.#client;
  }

  /** Makes a request that is safe to repeat, until the server answers or `signal` aborts. */
  async call<T>(signal: AbortSignal, request: (client: Client) => Promise<T>): Promise<T> {
    const client = await this.connect();
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      // The client adds a listener for each poll of a long wait, and never takes one off.
      const own = AbortSignal.any([signal]);
      setMaxListeners(Infinity, own);
      try {
        return await client.withAbortSignal(own, () => request(client));
      } catch (error) {
        signal.throwIfAborted();
        const cause = isGrpcServiceError(error) ? error : (error as Error).cause;
        if (!isGrpcServiceError(cause)) throw error;
        if (!TRANSIENT.has(cause.code)) throw unreachable(this.#server, error);
        if (failures > 1) this.tell(`Temporal at ${this.#server.options.address} does not answer. The run waits.`);
        await sleep(RETRY_MS, undefined, { signal });
      }
    }
  }

  listWorkers(): Promise<WorkerInfo[]> {
    const now = performance.now();
    if (!this.#workerList || now - this.#workerList.at > WORKER_LIST_MS) {
      this.#workerList = { at: now, workers: this.#loadWorkers() };
    }
    return this.#workerList.workers;
  }

  async #loadWorkers(): Promise<WorkerInfo[]> {
    const client = await this.connect();
    const { pollers } = await client.workflowService
      .describeTaskQueue({ namespace: this.#server.namespace, taskQueue: { name: this.queue("workflows") } })
      .catch((error: unknown) => {
        throw unreachable(this.#server, error);
      });
    return pollers
      .filter(({ lastAccessTime }) => Date.now() - Number(lastAccessTime?.seconds) * 1000 < STALE_MS)
      .map(({ identity }) => parseIdentity(identity ?? ""))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  queue(queueKind: QueueKind): string {
    return queueOf(this.repository.id, queueKind);
  }

  tellOfNoWorker(runtime?: string): void {
    const { name } = this.repository;
    const start = `bmad-swarm-worker --temporal ${this.#server.options.address} --repository ${name}`;
    this.tell(
      runtime === undefined
        ? `No worker answers for this repository. The run waits for one: \`${start}\`.`
        : `No worker has the ${runtime} runtime. The run waits for one: install that, then \`${start}\`.`,
    );
  }

  /** Many jobs meet the same trouble at once. */
  tell(text: string): void {
    const now = performance.now();
    if (now - (this.#told.get(text) ?? -Infinity) < REPEAT_MS) return;
    this.#told.set(text, now);
    this.#onNotice?.(text);
  }

  async close(): Promise<void> {
    const client = await this.#client?.catch(() => undefined);
    await client?.connection.close();
  }
}

import { randomBytes } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { JobContext, Repo } from "@bmad/runner";
import type { Kind } from "../protocol.js";
import { digest } from "../repository.js";

/** A job that was sent, and whose result the engine does not yet have. */
export interface SentJob extends Pick<JobContext, "run" | "log"> {
  kind: Kind;
  key: string;
  /** The folder that takes what the agent wrote in its copy of the plan. */
  draft?: string | undefined;
  /** How much of which attempt's log has been written here. */
  logged?: { attempt: string; count: number } | undefined;
}

const ID_FILE = "session-1";

/**
 * An executor's life, from its first job until it is closed, however often its process is killed in between.
 * It names the workflows and refs, so that no other coordinator's can be taken for ours.
 */
export class ExecutorSession {
  readonly id: string;
  /** By workflow id. */
  readonly jobs: Map<string, SentJob>;
  readonly #folder: string;
  readonly #seed: string;
  #saved: Promise<void> | undefined;

  private constructor(folder: string, seed: string, jobs: SentJob[]) {
    // A copy of the repository is another coordinator.
    this.id = digest(`${seed} ${folder}`);
    this.jobs = new Map(jobs.map((job) => [this.workflowId(job), job]));
    this.#folder = folder;
    this.#seed = seed;
  }

  static async open({ commonDir }: Repo, name: string): Promise<ExecutorSession> {
    const folder = join(commonDir, "bmad-swarm", "workers", name);
    const seed = await ifExists(readFile(join(folder, ID_FILE), "utf8"));
    if (seed === undefined) return new ExecutorSession(folder, randomBytes(16).toString("hex"), []);
    const files = (await readdir(folder)).filter((file) => file.endsWith(".json"));
    const jobs = files.map(async (file) => JSON.parse(await readFile(join(folder, file), "utf8")) as SentJob);
    const session = new ExecutorSession(folder, seed, await Promise.all(jobs));
    session.#saved = Promise.resolve();
    return session;
  }

  /** Whether anything may have been sent. */
  get hasBegun(): boolean {
    return this.#saved !== undefined;
  }

  begin(): Promise<void> {
    this.#saved ??= writeArtifact(this.#folder, { path: ID_FILE, text: this.#seed });
    return this.#saved;
  }

  workflowId({ run, key }: Pick<SentJob, "run" | "key">): string {
    return `${this.id}/${run ?? "start"}/${key}`;
  }

  save(job: SentJob): Promise<void> {
    this.jobs.set(this.workflowId(job), job);
    return writeArtifact(this.#folder, { path: this.#fileOf(job), text: JSON.stringify(job) });
  }

  forget(job: SentJob): Promise<void> {
    this.jobs.delete(this.workflowId(job));
    return rm(join(this.#folder, this.#fileOf(job)), { force: true });
  }

  end(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true });
  }

  #fileOf(job: SentJob): string {
    return `${digest(this.workflowId(job))}.json`;
  }
}

import { mkdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { type FileLock, tryLock } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { type Environment, openGit, withoutCredentials } from "@bmad/git";
import { Remote } from "../remote.js";
import type { Repository } from "../repository.js";
import { GitTransport } from "../transport.js";

const JOB_REFS = "refs/swarm/jobs/";
/** How many coordinators' refs are kept. A coordinator whose refs were dropped only has its commits fetched again. */
const KEPT_SESSIONS = 100;

/** A worker's own copy of a repository. It is kept for the next worker on this machine. */
export class Clone {
  readonly path: string;
  readonly #remote: Remote;
  readonly #lock: FileLock;
  readonly #transports = new Map<string, GitTransport>();
  #checkout: { session: string; done: Promise<unknown> } | undefined;

  private constructor(path: string, remote: Remote, lock: FileLock) {
    this.path = path;
    this.#remote = remote;
    this.#lock = lock;
  }

  /** Takes the first under `folder` that no other worker has. */
  static async open(folder: string, repository: Repository, env: Environment): Promise<Clone> {
    for (let number = 1; ; number++) {
      const path = join(folder, `${repository.id}-${number}`);
      const lock = await tryLock(`${path}.lock`);
      if (!lock) continue;
      if (!(await ifExists(stat(path)))) await download(path, repository, env);
      const clone = new Clone(path, new Remote(openGit(path, env), repository), lock);
      await clone.#refresh();
      return clone;
    }
  }

  async #refresh(): Promise<void> {
    const { git } = this.#remote;
    await rm(join(this.path, ".git", "index.lock"), { force: true });
    await this.#remote.fetch(["+refs/tags/*:refs/tags/*", "+refs/heads/*:refs/remotes/origin/*"]);
    await this.#dropRefs(JOB_REFS);
    await git.run(["-c", "gc.autoDetach=false", "gc", "--auto", "--quiet"]);
  }

  transport(session: string): GitTransport {
    const transport = this.#transports.get(session) ?? new GitTransport(this.#remote, session, { keepsRefs: true });
    this.#transports.delete(session);
    this.#transports.set(session, transport);
    for (const [old, { prefix }] of [...this.#transports].slice(0, -KEPT_SESSIONS)) {
      this.#transports.delete(old);
      // They only take up room, and the next start drops them too.
      this.#dropRefs(prefix).catch(() => {});
    }
    return transport;
  }

  /** Git reads the attributes that steer a merge from the checkout, as it does the user's on their machine. */
  checkOut(session: string, commit: string): Promise<unknown> {
    const last = this.#checkout;
    if (last?.session === session) return last.done;
    const read = (): Promise<string> => this.#remote.git.run(["read-tree", "--reset", "-u", commit]);
    const checkout = { session, done: last ? last.done.then(read, read) : read() };
    this.#checkout = checkout;
    checkout.done.catch(() => {
      checkout.session = "";
    });
    return checkout.done;
  }

  async #dropRefs(prefix: string): Promise<void> {
    const { git } = this.#remote;
    const input = await git.run(["for-each-ref", "--format=delete %(refname)", prefix]);
    if (input !== "") await git.run(["update-ref", "--stdin"], { input: `${input}\n` });
  }

  close(): Promise<void> {
    return this.#lock.release();
  }
}

/** Whole or not at all, and with no credentials on disk. */
async function download(path: string, repository: Repository, env: Environment): Promise<void> {
  const partial = `${path}.new`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true });
  const git = openGit(partial, env);
  await new Remote(git, repository).clone();
  await git.run(["remote", "set-url", "origin", "--", withoutCredentials(repository.url)]);
  await rename(partial, path);
}

import { commitTree, withFixedIdentity } from "@bmad/git";
import type { Payload } from "./protocol.js";
import type { Remote } from "./remote.js";

/** Far below Temporal's limit on a payload, which is 2 MB, and the 256 kB at which it warns. */
const MAX_INLINE = 64 * 1024;
/** An earlier release may have left a reply under this name. */
const FILE = "parcel.json";

/** Moves one session's commits and long values through the shared repository, each commit under a ref of its own. */
export class GitTransport {
  /** Of every ref of the session. */
  readonly prefix: string;
  readonly #remote: Remote;
  readonly #keepsRefs: boolean;
  /** By commit: its push or fetch, after which both sides have it. */
  readonly #shared = new Map<string, Promise<void>>();

  /** A worker `keepsRefs`: it may have no branch by which to tell the remote what it need not send. */
  constructor(remote: Remote, session: string, { keepsRefs = false } = {}) {
    this.prefix = `refs/swarm/jobs/${session}/`;
    this.#remote = remote;
    this.#keepsRefs = keepsRefs;
  }

  async send<T>(value: T, commits: readonly string[]): Promise<Payload<T>> {
    const text = JSON.stringify(value);
    const stored = Buffer.byteLength(text) > MAX_INLINE ? await this.#store(text) : undefined;
    await this.#push(stored ? [...commits, stored] : commits);
    return { commits: [...commits], ...(stored ? { stored } : { value }) };
  }

  async receive<T>({ commits, value, stored }: Payload<T>): Promise<T> {
    await this.#fetch(stored ? [...commits, stored] : commits);
    return stored ? this.#read(stored) : (value as T);
  }

  /** Sends a value through git however short it is, and gives its commit. */
  async sendStored(value: unknown): Promise<string> {
    const commit = await this.#store(JSON.stringify(value));
    await this.#push([commit]);
    return commit;
  }

  /** As `send`, and leaves the value under `name` too, where `collect` finds it even if Temporal never hears of it. */
  async deposit<T>(name: string, value: T, commits: readonly string[]): Promise<Payload<T>> {
    const text = JSON.stringify(value);
    const stored = await this.#store(text, commits);
    const isLong = Buffer.byteLength(text) > MAX_INLINE;
    const sent = isLong ? [...commits, stored] : commits;
    await this.#remote.push([`+${stored}:${this.prefix}${name}`, ...sent.map((commit) => this.#refspec(commit))]);
    for (const commit of sent) this.#shared.set(commit, Promise.resolve());
    return { commits: [...commits], ...(isLong ? { stored } : { value }) };
  }

  async collect<T>(name: string): Promise<Payload<T> | undefined> {
    const [found] = await this.#remote.list(this.prefix + name);
    if (!found) return undefined;
    await this.#remote.fetch([found.ref]);
    const parents = await this.#remote.git.run(["rev-parse", `${found.commit}^@`]);
    return this.send(await this.#read<T>(found.commit), parents.split("\n").filter(Boolean));
  }

  /** A commit by which a tree can travel. Git leaves out what `parents` have brought already. */
  wrap(tree: string, parents: readonly string[]): Promise<string> {
    return commitTree(withFixedIdentity(this.#remote.git), tree, {
      parents: [...new Set(parents)],
      message: "Payload",
    });
  }

  async #store(text: string, parents: readonly string[] = []): Promise<string> {
    const { git } = this.#remote;
    const blob = await git.run(["hash-object", "-w", "--stdin"], { input: text });
    return this.wrap(await git.run(["mktree"], { input: `100644 blob ${blob}\t${FILE}\n` }), parents);
  }

  async #read<T>(commit: string): Promise<T> {
    return JSON.parse(await this.#remote.git.run(["cat-file", "blob", `${commit}:${FILE}`])) as T;
  }

  #refspec(commit: string): string {
    return `${commit}:${this.prefix}${commit}`;
  }

  #push(commits: readonly string[]): Promise<void> {
    return this.#share(commits, (fresh) => this.#remote.push(fresh.map((commit) => this.#refspec(commit))));
  }

  #fetch(commits: readonly string[]): Promise<void> {
    return this.#share(commits, (fresh) => {
      const refs = fresh.map((commit) => this.prefix + commit);
      return this.#remote.fetch(this.#keepsRefs ? refs.map((ref) => `${ref}:${ref}`) : refs);
    });
  }

  async #share(commits: readonly string[], move: (fresh: string[]) => Promise<void>): Promise<void> {
    const fresh = [...new Set(commits)].filter((commit) => !this.#shared.has(commit));
    if (fresh.length > 0) {
      const moved = move(fresh);
      for (const commit of fresh) this.#shared.set(commit, moved);
      moved.catch(() => fresh.forEach((commit) => this.#shared.delete(commit)));
    }
    await Promise.all(commits.flatMap((commit) => this.#shared.get(commit) ?? []));
  }
}

import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Repo } from "../repo.js";
import { loadTemplate, type Template } from "./private-repository.js";
import { Workspace } from "./workspace.js";

/** Stories differ in what they have installed, so this many that do not suit one job are kept for a later one. */
const SPARE = 4;

export interface Need {
  /** A command never gets a workspace that an agent has been in. */
  use: "agent" | "command";
  commit: string;
  copy: readonly string[];
  setup: string | undefined;
  /** Runs `setup`, and says whether it passed. */
  setUp(workspace: Workspace): Promise<boolean>;
  /** Names a line of work. The workspace that it was last in suits it, whatever it has changed there. */
  owner?: string | undefined;
  fresh?: boolean | undefined;
}

interface Idle {
  workspace: Workspace;
  use: Need["use"];
  owner: string | undefined;
}

/** Prepared workspaces, which serve one job after another for as long as their set-up holds. */
export class Pool {
  readonly #repo: Repo;
  readonly #folder: string;
  #idle: Idle[] = [];
  #template: Promise<Template> | undefined;

  constructor(repo: Repo, folder: string) {
    this.#repo = repo;
    this.#folder = folder;
  }

  /** A workspace with the commit checked out. `undefined` if the set-up fails. */
  async acquire(need: Need): Promise<Workspace | undefined> {
    const { commit, copy, setup } = need;
    this.#template ??= loadTemplate(this.#repo);
    const [template, known] = await Promise.all([this.#template, this.#reuse(need)]);
    if (known) {
      await known.checkOut(commit, template);
      return known;
    }
    const workspace = new Workspace(this.#repo, join(this.#folder, randomBytes(4).toString("hex")));
    await workspace.create(commit, template);
    if (await workspace.prepare(commit, copy, setup, () => need.setUp(workspace))) return workspace;
    await workspace.remove();
    return undefined;
  }

  async #reuse({ use, owner, commit, setup, fresh }: Need): Promise<Workspace | undefined> {
    const own = owner && this.#take((idle) => idle.owner === owner && idle.workspace.setup === setup);
    if (own) return own.workspace;
    const tried = new Set<Idle>();
    for (let idle: Idle | undefined; !fresh && (idle = this.#take((each) => each.use === use && !tried.has(each))); ) {
      if (await idle.workspace.suits(commit, setup)) return idle.workspace;
      tried.add(idle);
      this.#idle.push(idle);
    }
    if (this.#idle.filter((idle) => idle.use === use).length >= SPARE) {
      await this.#take((idle) => idle.use === use)?.workspace.remove();
    }
    return undefined;
  }

  #take(matches: (idle: Idle) => boolean): Idle | undefined {
    const index = this.#idle.findIndex(matches);
    return index < 0 ? undefined : this.#idle.splice(index, 1)[0];
  }

  giveBack(workspace: Workspace, use: Need["use"], owner?: string): void {
    this.#idle.push({ workspace, use, owner });
  }

  /** Its folder is about to be removed. */
  clear(): void {
    this.#idle = [];
  }
}

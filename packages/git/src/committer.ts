import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BmadError } from "@bmad/core";
import { commitTree, type NewCommit } from "./commits.js";
import { type Environment, type Git, readConfig } from "./git.js";
import { signedCommit } from "./signing.js";

export interface CommitRules {
  /** The default follows `commit.gpgsign`. */
  sign?: boolean | undefined;
  /** Adds `Signed-off-by`. */
  signOff?: boolean | undefined;
  /** Lets the repository's `commit-msg` hook change or refuse each message. */
  hook?: boolean | undefined;
}

export interface Committer {
  /** Writes a commit of `tree`. It moves no branch, and never prompts. */
  commit(tree: string, commit: NewCommit): Promise<string>;
  /** Throws what `commit` would throw for this message. */
  check(message: string): Promise<void>;
}

const HOOK_TIMEOUT_MS = 120_000;

export async function signsCommits(git: Git, { sign }: CommitRules): Promise<boolean> {
  return sign ?? (await readConfig(git, "commit.gpgsign", "bool")) === "true";
}

/** An environment that does not lead to the programs that hold unlocked keys. */
export function withoutKeyAgents(env: Environment): Environment {
  const leads = /^(?:SSH_AUTH_SOCK|SSH_AGENT_PID|GPG_AGENT_INFO|GNUPGHOME)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !leads.test(name)));
}

/** Makes commits by a team's rules. Open it in the user's checkout, which has their keys, hooks and tools. */
export async function openCommitter(git: Git, { sign, signOff, hook }: CommitRules = {}): Promise<Committer> {
  const signs = await signsCommits(git, { sign });

  async function commit(tree: string, { parents, message: given }: NewCommit): Promise<string> {
    const clean = given.replaceAll("\0", "");
    const proposed = signOff ? await withSignOff(git, clean) : clean;
    if (!signs && !hook) return commitTree(git, tree, { parents, message: proposed });
    // The system's temporary folder may not allow programs.
    const scratch = await mkdtemp(join(await git.run(["rev-parse", "--absolute-git-dir"]), "bmad-commit-"));
    try {
      const made = { parents, message: hook ? await throughHook(git, proposed, scratch) : proposed };
      return await (signs ? signedCommit(git, tree, made, scratch) : commitTree(git, tree, made));
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  return {
    commit,
    async check(message) {
      if (signs || hook) await commit(await git.run(["mktree"], { input: "" }), { parents: [], message });
    },
  };
}

async function withSignOff(git: Git, message: string): Promise<string> {
  const person = (await git.run(["var", "GIT_COMMITTER_IDENT"])).replace(/ \d+ [+-]\d+$/, "");
  return git.run(["interpret-trailers", "--no-divider", "--trailer", `Signed-off-by: ${person}`], {
    input: `${message}\n`,
  });
}

async function throughHook(git: Git, message: string, scratch: string): Promise<string> {
  const file = join(scratch, "COMMIT_EDITMSG");
  await writeFile(file, `${message}\n`);
  const { exitCode, stderr } = await git.attempt(["hook", "run", "--ignore-missing", "commit-msg", "--", file], {
    timeoutMs: HOOK_TIMEOUT_MS,
  });
  if (exitCode === 0) return (await readFile(file, "utf8")).trimEnd();
  throw new BmadError(
    "message-refused",
    `The commit-msg hook refused "${message.split("\n", 1)[0]}". ${stderr}`.trim(),
    {
      hint: "Set `git.message` in swarm.yaml to a pattern that the hook takes, such as `{type}: {title_lower}`.",
    },
  );
}

import { execFile } from "node:child_process";
import { BmadError, errorCode, errorMessage } from "@bmad/core";
import { CAT_FILE, type ObjectReader, objectReader } from "./cat-file.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  /** For commands that may wait for a person or a network. Such a command also ends when this process does. */
  timeoutMs?: number;
  /** With `timeoutMs`: git's helper programs end too. The command then has no terminal to ask at. */
  ownGroup?: boolean;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** The git command, bound to a folder and an environment. */
export interface Git {
  readonly cwd: string;
  /** Resolves to the output without its last line end, and throws unless git exits with 0. */
  run(args: readonly string[], options?: GitOptions): Promise<string>;
  /** For commands whose exit code is the answer. */
  attempt(args: readonly string[], options?: GitOptions): Promise<GitResult>;
  object: ObjectReader;
  /** The same command in another folder, with more variables if given. */
  at(cwd: string, env?: Environment): Git;
}

/** A git hook exports the variables that point at its own repository, and they would override every `cwd`. */
export function withoutRepositoryVariables(env: Environment): Environment {
  const pinned = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !pinned.test(name)));
}

/** What git is started with. Without optional locks, reading the status never writes the user's index. */
function gitEnvironment(env: Environment): Environment {
  return { ...withoutRepositoryVariables(env), LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" };
}

export function openGit(cwd: string, environment: Environment): Git {
  const env = gitEnvironment(environment);

  async function attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    try {
      const exec = options.timeoutMs === undefined ? execShort : execLong;
      return await exec(args, cwd, { ...options, env: { ...env, ...options.env } });
    } catch (error) {
      throw notRun(cwd, error);
    }
  }

  return {
    cwd,
    attempt,
    object: objectReader(cwd, env, (ending) =>
      ending instanceof Error ? notRun(cwd, ending) : gitFailure(CAT_FILE, { ...ending, stdout: Buffer.of() }),
    ),
    at: (folder, extra) => openGit(folder, { ...environment, ...extra }),
    async run(args, options) {
      const result = await attempt(args, options);
      if (result.exitCode !== 0) throw gitFailure(args, result);
      return result.stdout.toString().replace(/\n$/, "");
    },
  };
}

/** Rejects only if git gave no exit code. A run starts git hundreds of times, and execa would double the cost of each. */
function execShort(args: readonly string[], cwd: string, { env, input }: GitOptions): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      "git",
      args,
      { cwd, env, encoding: "buffer", maxBuffer: 2 ** 30 },
      (error, stdout, stderr) => {
        const exitCode = error ? error.code : 0;
        if (typeof exitCode === "number") resolve({ exitCode, stdout, stderr: stderr.toString().trim() });
        else reject(error?.signal ? new Error(`It was ended by ${error.signal}.`, { cause: error }) : error);
      },
    );
    // A git that fails may not read its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}

async function execLong(args: readonly string[], cwd: string, options: GitOptions): Promise<GitResult> {
  const { env, input = "", timeoutMs: timeout = 0, ownGroup: detached } = options;
  const [{ execa }, { onExit }] = await Promise.all([import("execa"), import("signal-exit")]);
  const settings = { cwd, env, input, timeout, detached, extendEnv: false, reject: false, stripFinalNewline: false };
  // First, since a signal may come while the command starts.
  const release = onExit(() => {
    if (detached && child.pid) process.kill(-child.pid);
  });
  const child = execa("git", args, settings);
  const result = await child.finally(release);
  const stdout = Buffer.from(result.stdout);
  if (result.timedOut) return { exitCode: 128, stdout, stderr: `There was no answer in ${timeout / 1000} seconds.` };
  if (result.exitCode === undefined) throw result.cause ?? new Error(`It was ended by ${result.signal}.`);
  return { exitCode: result.exitCode, stdout, stderr: result.stderr.trim() };
}

/** Makes ssh and ssh-keygen fail where they would ask for a passphrase, and git where it would ask for a password. */
export const UNATTENDED: Environment = { GIT_TERMINAL_PROMPT: "0", SSH_ASKPASS: "false", SSH_ASKPASS_REQUIRE: "force" };

export async function readConfig(git: Git, key: string, type?: "bool"): Promise<string | undefined> {
  const args = ["config", ...(type ? [`--type=${type}`] : []), "--get", key];
  const result = await git.attempt(args);
  if (result.exitCode > 1) throw gitFailure(args, result);
  return result.stdout.toString().trim() || undefined;
}

/** Callers go on without a git that is not installed, and must not take a killed or starved one for that. */
function notRun(cwd: string, cause: unknown): BmadError {
  const message = `git could not be run in ${cwd}: ${errorMessage(cause)}`;
  if (/^E(NOENT|NOTDIR|ACCES)$/.test(errorCode(cause) ?? "")) {
    const hint = "Check that git is installed and on PATH, and that the folder exists.";
    return new BmadError("git-unavailable", message, { hint, cause });
  }
  return new BmadError("git-failed", message, { hint: "Check the free memory, then run the command again.", cause });
}

export function gitFailure(args: readonly string[], { stderr, stdout }: GitResult): BmadError {
  return new BmadError("git-failed", `git ${args.join(" ")} failed: ${stderr || stdout.toString().trim()}`, {
    hint: "Correct what git reports, then run the command again.",
  });
}

/** Splits the output of a command that was given `-z`. */
export function splitPaths(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

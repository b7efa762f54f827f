import { BmadError } from "@bmad/core";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitOptions {
  input?: string;
  env?: Environment;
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
  /** The same command in another folder, with more variables if given. */
  at(cwd: string, env?: Environment): Git;
}

/** A git hook exports the variables that point at its own repository, and they would override every `cwd`. */
export function withoutRepositoryVariables(env: Environment): Environment {
  const pinned = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !pinned.test(name)));
}

export function openGit(cwd: string, environment: Environment): Git {
  // Without optional locks, reading the status never writes the user's index.
  const env = { ...withoutRepositoryVariables(environment), LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" };

  async function attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    const { execa } = await import("execa");
    const result = await execa("git", args, {
      cwd,
      env: { ...env, ...options.env },
      extendEnv: false,
      ...(options.input === undefined ? { stdin: "ignore" } : { input: options.input }),
      encoding: "buffer",
      stripFinalNewline: false,
      maxBuffer: 2 ** 30,
      reject: false,
    });
    if (result.exitCode === undefined) {
      // Callers go on without a git that is not installed, and must not take a killed or starved one for that.
      const isMissing = /^E(NOENT|NOTDIR|ACCES)$/.test(result.code ?? "");
      throw new BmadError(
        isMissing ? "git-unavailable" : "git-failed",
        `git could not be run in ${cwd}: ${result.shortMessage}`,
        {
          hint: isMissing
            ? "Check that git is installed and on PATH, and that the folder exists."
            : "Check the free memory, then run the command again.",
          cause: result,
        },
      );
    }
    const { buffer, byteOffset, byteLength } = result.stdout;
    const stderr = Buffer.from(result.stderr).toString().trim();
    return { exitCode: result.exitCode, stdout: Buffer.from(buffer, byteOffset, byteLength), stderr };
  }

  return {
    cwd,
    attempt,
    at: (folder, extra) => openGit(folder, { ...environment, ...extra }),
    async run(args, options) {
      const result = await attempt(args, options);
      if (result.exitCode !== 0) throw gitFailure(args, result);
      return result.stdout.toString().replace(/\n$/, "");
    },
  };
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

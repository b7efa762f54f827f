import { findRepository, type Git, resolveCommit } from "@bmad/git";
import { type Count, tally } from "./tally.js";

const RECENT_COMMITS = 100;
const BUMP = /^(\w+\((deps|dev-deps)[^)]*\)|(\w+(\(.*\))?: )?(bump|(update|upgrade) (\w+ )?(dependenc|deps\b)))/i;

export interface History {
  /** How many recent commits were read. */
  commits: number;
  /** The dates of the oldest and the newest of them, as YYYY-MM-DD. */
  from: string;
  to: string;
  authors: number;
  /** Whether most subjects follow Conventional Commits. */
  conventional: boolean;
  /** The folders that most commits touched. */
  active: Count[];
  /** The newest subjects, without those that only bump a version. */
  subjects: string[];
}

/** Undefined outside a repository, and before its first commit. Only `known` files count towards `active`. */
export async function loadHistory(git: Git, known: ReadonlySet<string>): Promise<History | undefined> {
  if (!(await findRepository(git)) || !(await resolveCommit(git, "HEAD"))) return undefined;
  const format = "--format=%x01%cs%x00%aE%x00%s";
  const options = ["--no-merges", "--no-show-signature", "--no-renames", "--name-only", "--relative", "-z"];
  const log = await git.run(["log", `--max-count=${RECENT_COMMITS}`, format, ...options, "--", "."]);
  const commits = log
    .split("\u0001")
    .slice(1)
    .map((record) => {
      const [date = "", author = "", subject = "", ...files] = record.split("\0");
      const folders = files
        .map((file) => file.trimStart())
        .filter((file) => known.has(file))
        .map(areaOf);
      return { date, author, subject, folders: [...new Set(folders)] };
    });
  const [newest] = commits;
  if (!newest) return undefined;
  return {
    commits: commits.length,
    from: commits.at(-1)?.date ?? newest.date,
    to: newest.date,
    authors: new Set(commits.map(({ author }) => author)).size,
    conventional: commits.filter(({ subject }) => /^[a-z]+(\([^)]*\))?!?: /.test(subject)).length > commits.length / 2,
    active: tally(commits.flatMap(({ folders }) => folders)).slice(0, 5),
    subjects: commits
      .map(({ subject }) => subject)
      .filter((subject) => !BUMP.test(subject))
      .slice(0, 5),
  };
}

function areaOf(file: string): string | undefined {
  return file.split("/").slice(0, -1).slice(0, 2).join("/") || undefined;
}

import type { CommitChange, PlanHistory } from "@bmad/artifact-store";
import { isBmadError } from "@bmad/core";
import type { Git } from "@bmad/git";
import { classifyFile, isSourceFile } from "@bmad/proof";

const COMMITS_READ = 2000;
const VERSIONS_READ = 10;
/** Installing BMAD or an agent's tools commits scripts, and a designer's mock-ups are kept with the plan. */
const NOT_PRODUCT = /^(?:\.|(?:_?bmad(?:-output|-core)?|docs?|artifacts)\/)/;
const PAGE_OR_SCHEMA = /\.(?:html|s?css|erb|razor|sql|prisma)$/;

interface ChangedFile {
  path: string;
  /** Git's letter, such as `A` or `M`. */
  status: string;
  /** Its blob in the commit's parent. */
  before: string;
}

/** What led to `tip`, for the project in `git`'s folder. Reading commands work without git, and there is then nothing. */
export function gitHistory(git: Git, tip: string): PlanHistory {
  const output = async (args: string[], lines: string[] = []): Promise<string> => {
    const input = lines.map((line) => `${line}\n`).join("");
    try {
      // A partial clone must not go to the network for `status`.
      return (await git.attempt(args, { input, env: { GIT_NO_LAZY_FETCH: "1" } })).stdout.toString();
    } catch (error) {
      if (isBmadError(error, "git-unavailable")) return "";
      throw error;
    }
  };
  const blobIds = async (files: { commit: string; path: string }[]): Promise<(string | undefined)[]> => {
    const names = files.map(({ commit, path }) => `${commit}:./${path}`);
    const answers = await output(["cat-file", "--batch-check=%(objectname)"], names);
    return answers.split("\n", files.length).map((answer) => /^[\da-f]+$/.exec(answer)?.[0]);
  };
  // Most commits share one version of a plan, which is then read once.
  const texts: PlanHistory["texts"] = async (files) => {
    const ids = await blobIds(files);
    const read = new Map<string | undefined, string>();
    for (const id of new Set(ids)) if (id) read.set(id, await output(["cat-file", "blob", id]));
    return ids.map((id) => read.get(id) ?? "");
  };
  const readCommits: PlanHistory["commits"] = async () => {
    // A run's own commits are left out, since their evidence speaks for them.
    const others = ["--invert-grep", "--grep=^Swarm-Run: "];
    const log = await output(["rev-list", `-${COMMITS_READ}`, "--format=%H %s", ...others, tip, "--"]);
    return [...log.matchAll(/^([\da-f]{40,64}) (.*)/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
  };
  let recent: ReturnType<typeof readCommits> | undefined;
  return {
    texts,
    // A run's start loads the plan of one commit several times.
    commits: () => (recent ??= readCommits()),
    async changes(commits) {
      // Without `--root`, since a shallow clone's first commit seems to add everything.
      const options = ["--stdin", "-r", "--diff-merges=first-parent", "--relative", "--raw", "-z"];
      const changed = parseChanges(await output(["diff-tree", ...options], commits));
      const code = [...new Set([...changed.values()].flat().map(({ path }) => path))].filter(isProductCode);
      const ids = await blobIds(code.map((path) => ({ commit: tip, path })));
      const now = new Map(code.map((path, index) => [path, ids[index]]));
      return new Map([...changed].map(([commit, files]) => [commit, describeChange(files, now)]));
    },
    async versions(path) {
      const commits = await output(["--literal-pathspecs", "rev-list", `-${VERSIONS_READ}`, tip, "--", path]);
      return texts((commits.match(/\w+/g) ?? []).map((commit) => ({ commit, path })));
    },
  };
}

/** By commit. Git prints a commit's id, then a line of modes, blobs and status for each path. */
function parseChanges(output: string): Map<string, ChangedFile[]> {
  const changed = new Map<string, ChangedFile[]>();
  let files: ChangedFile[] = [];
  for (const [, commit, before = "", status = "", path = ""] of output.matchAll(
    /(\w+)\0|:\d+ \d+ (\w+) \w+ (\w+)\0([^\0]+)\0/g,
  )) {
    if (commit) changed.set(commit, (files = []));
    else files.push({ path, status, before });
  }
  return changed;
}

function isProductCode(path: string): boolean {
  return (isSourceFile(path) || PAGE_OR_SCHEMA.test(path)) && !NOT_PRODUCT.test(path) && classifyFile(path) === "code";
}

/** However work is taken back, its new files go. If it has none, those that it edited are as they were. */
function describeChange(files: ChangedFile[], now: ReadonlyMap<string, string | undefined>): CommitChange {
  const paths = files.map(({ path }) => path);
  const code = files.filter(({ path }) => now.has(path));
  const added = code.filter(({ status }) => status === "A");
  const lasts = (added.length > 0 ? added : code).some(({ path, before }) => (now.get(path) ?? before) !== before);
  return lasts ? { paths, code: added.length > 0 ? "added" : "edited" } : { paths };
}

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../../support/sandbox.js";

/** Each file's text by its path in the sandbox, and each folder, whose path ends in `/`. */
export type State = Record<string, string>;

/** The sandbox's own, which no command changes. */
export const FIXTURES = ["bin", "tmp", "upstream"];

/** Git's storage, which `describeRepository` stands for. Any other file in `.git`, such as a stale lock, counts. */
const GIT_STORAGE = /\.git\/(objects|logs|refs|worktrees|index|packed-refs|ORIG_HEAD|AUTO_MERGE|bmad-swarm)$/;

export function loadState(box: Sandbox): State {
  const state: State = {};
  function visit(path: string) {
    const stats = statSync(join(box.root, path));
    if (GIT_STORAGE.test(path)) return;
    if (stats.isDirectory()) {
      state[`${steady(path)}/`] = "";
      for (const name of readdirSync(join(box.root, path))) visit(`${path}/${name}`);
    } else {
      state[steady(path)] = `${(stats.mode & 0o777).toString(8)} ${steady(readFileSync(join(box.root, path), "utf8"))}`;
    }
  }
  for (const name of readdirSync(box.root)) if (!FIXTURES.includes(name)) visit(name);
  return existsSync(join(box.project, ".git/logs")) ? { ...state, ...describeRepository(box) } : state;
}

function describeRepository({ project, env }: Sandbox): State {
  const script = `
    for branch in $(git for-each-ref --format='%(refname)'); do
      printf '\\0%s\\0' "$branch"; git log --patch --format='%an %B' "$branch"
    done
    printf '\\0worktrees\\0'; git worktree list --porcelain | grep -v ^HEAD
    printf '\\0status\\0'; git --no-optional-locks status --porcelain`;
  const [, ...parts] = steady(execFileSync("sh", ["-c", script], { cwd: project, env, encoding: "utf8" })).split("\0");
  return Object.fromEntries(parts.flatMap((part, at) => (at % 2 ? [] : [[`git ${part}`, parts[at + 1] ?? ""]])));
}

/** Without times, and the ids that come from them. */
function steady(text: string) {
  return text
    .replace(/\d{4}-\d\d-\d\d(T[\d:.]+Z)?/g, "TIME")
    .replace(/\d{8}-\d{6}/g, "RUN")
    .replace(/^index \w+\.\.\w+/gm, "index");
}

export function differences(expected: State, found: State) {
  return [...new Set([...Object.keys(expected), ...Object.keys(found)])]
    .filter((key) => expected[key] !== found[key])
    .map((key) => ({ key, change: !(key in found) ? "is missing" : key in expected ? "differs" : "is left over" }));
}

/** A scenario marks each thing that the user made with a word such as `MINE-notes`. */
export function marksIn(state: State) {
  const settled = Object.entries(state).filter(([key]) => !/tmp$|\.removing\//.test(key));
  return new Set(settled.flatMap(([, text]) => text.match(/MINE-\w+/g) ?? []));
}

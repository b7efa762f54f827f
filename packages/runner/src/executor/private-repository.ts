import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifExists } from "@bmad/core";
import { splitPaths, withoutCredentials } from "@bmad/git";
import { listFolder } from "../files.js";
import { objectFolders, type Repo } from "../repo.js";

/** The user's settings without which git would read their files or objects wrongly, or not find who they are. */
const INHERITED =
  /^(core\.(repositoryformatversion|autocrlf|eol|filemode|ignorecase|symlinks|precomposeunicode|excludesfile|attributesfile)|extensions\.(objectformat|partialclone)|user\.(name|email)|(filter|merge|diff)\..+|lfs\.url|remote\..+\.(url|fetch|promisor|partialclonefilter))$/;

const OWN = [
  ["core.bare", "false"],
  ["core.splitIndex", "false"],
  ["core.sparseCheckout", "false"],
  ["core.fsmonitor", "false"],
  ["commit.gpgsign", "false"],
  ["tag.gpgsign", "false"],
  ["gc.auto", "0"],
];

/** The files of a git folder, by their path in it. */
export type Template = Record<string, string | Buffer>;

/** What makes a repository that has the user's history and settings. It borrows their objects, and can write to none. */
export async function loadTemplate(repo: Repo): Promise<Template> {
  const { git, commonDir } = repo;
  // Without its keys, git-crypt's filter fails every command that compares a file. The checkout is decrypted anyway.
  const keys = await listFolder(join(commonDir, "git-crypt/keys"));
  const copied = ["shallow", "info/exclude", "info/attributes", ...keys.map((name) => `git-crypt/keys/${name}`)];
  const [listing, refs, ...texts] = await Promise.all([
    git.run(["config", "--local", "--includes", "--list", "-z"]),
    git.run(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"]),
    ...copied.map((path) => ifExists(readFile(join(commonDir, path)))),
  ]);
  const settings = splitPaths(listing).flatMap((entry) => {
    const [, key = "", value = "true"] = /^([^\n]*)(?:\n([^]*))?$/.exec(entry) ?? [];
    if (!INHERITED.test(key)) return [];
    if (!/^remote\..+\.url$/.test(key)) return [[key, value]];
    return [
      [key, withoutCredentials(value)],
      [key.replace(/url$/, "pushurl"), "/dev/null/no-push"],
    ];
  });
  return {
    ...Object.fromEntries(copied.flatMap((path, index) => (texts[index] ? [[path, texts[index]]] : []))),
    config: [...settings, ...OWN].map(([key = "", value = ""]) => configEntry(key, value)).join(""),
    "packed-refs": refs && `${refs}\n`,
    "objects/info/alternates": `${objectFolders(repo).join("\n")}\n`,
  };
}

function configEntry(key: string, value: string): string {
  const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const [, section, subsection, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(key) ?? [];
  return `[${section}${subsection === undefined ? "" : ` ${quote(subsection)}`}]\n\t${name} = ${quote(value)}\n`;
}

/** Makes the repository at `gitDir` anew, and `folder` its checkout. The entries that are `kept` stay. */
export async function createRepository(
  template: Template,
  gitDir: string,
  folder: string,
  kept: readonly string[],
): Promise<void> {
  const stale = (await listFolder(gitDir)).filter((name) => !kept.includes(name));
  const doomed = [join(folder, ".git"), ...stale.map((name) => join(gitDir, name))];
  await Promise.all(doomed.map((path) => rm(path, { recursive: true, force: true })));
  const folders = new Set([
    "refs",
    ...Object.keys(template)
      .map(dirname)
      .filter((name) => name !== "."),
  ]);
  await Promise.all([...folders].map((name) => mkdir(join(gitDir, name), { recursive: true })));
  await Promise.all(
    Object.entries(template).map(([path, text]) => writeFile(join(gitDir, path), text, { mode: 0o600 })),
  );
  await writeFile(join(folder, ".git"), `gitdir: ${gitDir}\n`);
}

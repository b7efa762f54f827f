import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BmadError } from "@bmad/core";
import { type Environment, type GitResult, openGit } from "./git.js";
import type { RemoteSpec } from "./remote-spec.js";

/** No hook or background job runs, and a stalled transfer ends. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=30",
].flatMap((setting) => ["-c", setting]);

const REPOSITORY = ["--git-dir=repository", ...SETTINGS];
const FETCH = [...REPOSITORY, "--config-env=remote.source.url=BMAD_REMOTE_URL", "fetch", "--quiet", "--no-tags"];
const FETCH_TIMEOUT_MS = 1_800_000;

/** Outranks the remote's `.gitattributes` and the user's settings, so that every machine gets the committed bytes. */
const NO_CONVERSION = "* -text -filter -ident -working-tree-encoding\n";

/**
 * Writes the files of `revision` into `<scratch>/snapshot/files`, and their list into `<scratch>/snapshot/tree`.
 * Resolves to the commit.
 */
export async function download(spec: RemoteSpec, revision: string, scratch: string, env: Environment): Promise<string> {
  const git = openGit(scratch, env);
  // The URL travels in the environment, where neither `ps` nor an error that quotes the command shows it.
  const online = openGit(scratch, { GIT_TERMINAL_PROMPT: "0", ...env, BMAD_REMOTE_URL: spec.url });
  // The helper for HTTP outlives git, and ssh may need the terminal for a passphrase.
  const ownGroup = spec.url.startsWith("http");
  const fetch = (...args: string[]): Promise<GitResult> =>
    online.attempt([...FETCH, ...args], { timeoutMs: FETCH_TIMEOUT_MS, ownGroup });

  await git.run([...SETTINGS, "init", "--quiet", "--bare", "--template=", "repository"]);
  const shallow = await fetch("--depth=1", "source", `${revision}:refs/wanted`);
  if (shallow.exitCode !== 0) {
    // Short commit ids, and servers that refuse a commit by id or a shallow fetch, need the whole history.
    const refs = revision === "HEAD" ? ["HEAD:refs/wanted"] : ["refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"];
    const full = await fetch("source", ...refs);
    if (full.stderr.includes("couldn't find remote ref")) throw missing(spec, revision);
    if (full.exitCode !== 0) throw unreachable(spec, full.stderr);
  }
  const wanted = shallow.exitCode === 0 || revision === "HEAD" ? "refs/wanted" : revision;
  const found = await git.attempt([...REPOSITORY, "rev-parse", "--verify", "--quiet", `${wanted}^{commit}`]);
  if (found.exitCode !== 0) throw missing(spec, revision);
  const commit = found.stdout.toString().trim();

  await mkdir(join(scratch, "repository/info"), { recursive: true });
  await writeFile(join(scratch, "repository/info/attributes"), NO_CONVERSION);
  await mkdir(join(scratch, "snapshot/files"), { recursive: true });
  await git.run([...REPOSITORY, "--work-tree=snapshot/files", "read-tree", "--reset", "-u", commit]);
  await writeFile(join(scratch, "snapshot/tree"), await git.run([...REPOSITORY, "ls-tree", "-r", "-z", commit]));
  return commit;
}

function unreachable({ name, credentials }: RemoteSpec, stderr: string): BmadError {
  const secrets = credentials?.split(/[:@]/).filter(Boolean) ?? [];
  const said = stderr.split("\n", 1)[0]?.replace(/^fatal: |\.?\s*$/g, "") ?? "";
  const reason = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), said);
  return new BmadError("remote-unreachable", `${name} cannot be fetched: ${reason}.`, {
    hint: "Check the address and the network, and that `git ls-remote <url>` works without asking for a password.",
  });
}

function missing({ name, ref }: RemoteSpec, revision: string): BmadError {
  if (revision !== ref) {
    return new BmadError("pin-not-found", `${name} no longer has the pinned commit ${revision.slice(0, 12)}.`, {
      hint: "Its history was rewritten. Move the pin with: bmad-swarm update --sources",
    });
  }
  const what = ref === "HEAD" ? "default branch" : `branch, tag or commit named ${ref}`;
  return new BmadError("ref-not-found", `${name} has no ${what}.`, {
    hint: "Put one that `git ls-remote <url>` shows after the #.",
  });
}

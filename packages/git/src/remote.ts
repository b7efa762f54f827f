import { realpath } from "node:fs/promises";
import { join, relative } from "node:path";
import { BmadError, type Diagnostic, errorCode, errorMessage, ifExists, isBmadError, isInside } from "@bmad/core";
import type { Environment } from "./git.js";
import { isCommitId, RemoteCache } from "./remote-cache.js";
import { download } from "./remote-download.js";
import { parseRemote, type RemoteSpec } from "./remote-spec.js";

export interface RemoteOptions {
  cacheFolder: string;
  env: Environment;
  /** The commit to use, wherever the remote's branch or tag is now. */
  pin?: string;
  /** Ask the remote where its branch or tag is now. The pin, or else the cache, serves only if it is out of reach. */
  refresh?: boolean;
}

export interface RemoteSnapshot {
  /** The remote without credentials. */
  remote: string;
  commit: string;
  /** The folder that holds the commit's files. */
  root: string;
  diagnostics: Diagnostic[];
}

/** The files of a remote, fetched on first use. A snapshot that is in the cache costs no process and no network. */
export async function loadRemote(remote: string, options: RemoteOptions): Promise<RemoteSnapshot> {
  const spec = parseRemote(remote);
  const cache = new RemoteCache(options.cacheFolder, spec.url);
  const diagnostics = spec.credentials === undefined ? [] : [credentialsWarning(spec)];
  try {
    const { commit, failure } = await findCommit(spec, cache, options);
    if (failure) diagnostics.push(staleWarning(failure, commit));
    const root = await folderIn(cache.filesOf(commit), spec);
    return { remote: spec.name, commit, root, diagnostics };
  } catch (cause) {
    if (isBmadError(cause) || errorCode(cause) === undefined) throw cause;
    throw new BmadError("cache-unusable", `${spec.name} cannot be cached: ${errorMessage(cause)}`, {
      hint: `Make ${options.cacheFolder} writable, or delete it; it holds only copies.`,
      cause,
    });
  }
}

async function findCommit(
  spec: RemoteSpec,
  cache: RemoteCache,
  { env, pin, refresh }: RemoteOptions,
): Promise<{ commit: string; failure?: BmadError }> {
  const fixed = refresh ? undefined : pin;
  if (fixed !== undefined && !isCommitId(fixed)) {
    const hint = "Pin it again with: bmad-swarm update --sources";
    throw new BmadError("invalid-pin", `The pin of ${spec.name} is not a full commit id.`, { hint, kind: "usage" });
  }
  const revision = fixed ?? spec.ref;
  if (await cache.has(revision)) return { commit: revision };
  const last = await cache.lastCommit(spec.ref);
  if (last !== undefined && fixed === undefined && !refresh) return { commit: last };

  try {
    // A pin says nothing of where the branch is, but it is a better last resort than none.
    const ref = fixed === undefined || last === undefined ? spec.ref : undefined;
    return { commit: await cache.add((scratch) => download(spec, revision, scratch, env), ref) };
  } catch (failure) {
    const commit = pin !== undefined && (await cache.has(pin)) ? pin : last;
    if (commit === undefined || !isBmadError(failure, "remote-unreachable")) throw failure;
    return { commit, failure };
  }
}

/** The folder could be a link that the remote's author pointed at the user's own files. */
async function folderIn(files: string, { name, folder }: RemoteSpec): Promise<string> {
  if (folder === "") return files;
  const real = await ifExists(realpath(join(files, folder)));
  if (real !== undefined && isInside(relative(await realpath(files), real), ".")) return join(files, folder);
  throw new BmadError("folder-not-found", `${name} has no folder ${folder}.`, {
    hint: "After the colon, write a folder's path from the top of the repository.",
  });
}

function staleWarning({ code, message, hint }: BmadError, commit: string): Diagnostic {
  return { code, severity: "warning", message: `${message} Its last snapshot, ${commit.slice(0, 12)}, is used.`, hint };
}

function credentialsWarning({ name }: RemoteSpec): Diagnostic {
  const hint = "Take them out, and let git's credential helper or an SSH key supply them.";
  return {
    code: "credentials-in-url",
    severity: "warning",
    message: `The address of ${name} holds credentials.`,
    hint,
  };
}

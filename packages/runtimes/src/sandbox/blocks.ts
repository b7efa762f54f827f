import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { accessTo, type Mount } from "./mounts.js";
import { type Address, entryFor, mayReach } from "./rules.js";

export interface Limits {
  mounts: readonly Mount[];
  allowed: readonly string[];
  /** The names of the variables that were left out. */
  withheld: readonly string[];
}

const READ_ONLY = /Read-only file system|EROFS|Operation not permitted|EPERM/i;
const MISSING = /No such file|ENOENT|not found|not exist|nonexistent|cannot open|can't open|cannot find/i;
const REFUSED = /ECONNREFUSED|Connection refused|Failed to connect|Network is unreachable|ENOTFOUND|EAI_AGAIN/i;
const UNSET = /not set|unset|unbound|missing|undefined|required|KeyError/i;
const PATH = /(?<=['"‘`])\/[^'"’`\n]+|(?<=^|\s)\/[^\s:,'"]+/g;
const ADDRESS = /(localhost|127\.0\.0\.1)(?::| port )(\d+)|(?:ENOTFOUND|EAI_AGAIN) ([\w.-]+)/;
const MAX_LINES = 50;

function notice(what: string, key: string, value: string): string {
  return `The sandbox ${what}. To allow it, add to run.sandbox in swarm.yaml: ${key}: [${JSON.stringify(value)}]`;
}

export function blockedAddress(address: Address): string {
  return notice(`blocked a connection to ${entryFor(address)}`, "network", entryFor(address));
}

/** The kernel tells us nothing of what it refuses, so this goes by the errors that the process printed. */
export function blocksIn(output: string, limits: Limits): string[] {
  const lines = output.split("\n").map((line) => line.slice(0, 1000));
  const errors = lines.filter((line) => [READ_ONLY, MISSING, REFUSED, UNSET].some((words) => words.test(line)));
  return errors
    .slice(-MAX_LINES)
    .flatMap((line) => [...files(line, limits), ...address(line, limits), ...variables(line, limits)]);
}

function files(line: string, { mounts }: Limits): string[] {
  return (line.match(PATH) ?? []).flatMap((found) => {
    const path = resolve(found);
    const access = accessTo(mounts, path);
    if (READ_ONLY.test(line) && access !== "write") {
      return notice(`blocked a write to ${path}`, "write", existsSync(path) ? path : dirname(path));
    }
    const isHidden = MISSING.test(line) && access === undefined && !/^\/(?:proc|dev)\b/.test(path) && existsSync(path);
    return isHidden ? notice(`hides ${path}`, "read", path) : [];
  });
}

function address(line: string, { allowed }: Limits): string[] {
  const [, local, port = 443, remote] = (REFUSED.test(line) && ADDRESS.exec(line)) || [];
  const tried = { host: local ?? remote ?? "", port: Number(port) };
  if (!tried.host) return [];
  if (mayReach(allowed, tried)) {
    return remote ? [`The sandbox reaches ${remote} only through HTTPS_PROXY, which this program ignored.`] : [];
  }
  return [
    local
      ? notice(`has a loopback of its own, so it hides any server at ${entryFor(tried)}`, "network", entryFor(tried))
      : blockedAddress(tried),
  ];
}

function variables(line: string, { withheld }: Limits): string[] {
  const names = UNSET.test(line) ? (line.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? []) : [];
  return names.filter((name) => withheld.includes(name)).map((name) => notice(`withholds ${name}`, "env", name));
}

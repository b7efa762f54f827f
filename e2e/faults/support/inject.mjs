// Loaded into the CLI with `node --import`. It names each file operation and each process start, and breaks one.
import { ChildProcess } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, join, relative, resolve } from "node:path";

const { root, report, point, how } = JSON.parse(process.env.FAULT_PLAN);
delete process.env.FAULT_PLAN;

const FILE_READS = /^(access|exists|l?stat|opendir|read(dir|File|link)?|realpath)$/;
const GIT_READS =
  /^(cat-file|diff|diff-index|diff-tree|for-each-ref|hash-object|log|ls-files|ls-tree|merge-base|rev-list|rev-parse|status|symbolic-ref|var|version|worktree list)$/;
const HANDLE_METHODS = ["appendFile", "datasync", "read", "readFile", "sync", "truncate", "write", "writeFile"];
/** A run looks into these folders on a timer, so only its first look is sure to happen. */
const POLLED = /^readdir .*\/(inbox\/cancel-story|instructions\/[^/]+)$/;

const real = { ...fs };
const reportFile = real.openSync(report, "w");
const counts = new Map();
const children = new Set();
let busy = false;

function tell(entry) {
  real.writeSync(reportFile, `${JSON.stringify(entry)}\n`);
}

/** What differs from one time to the next has no place in a name. */
function steady(text) {
  return text
    .replace(/(\d+\.)?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "*")
    .replace(/\d{8}-\d{6}/g, "RUN")
    .replace(/fetching-\w{6}/g, "fetching-*")
    .replace(/\b[0-9a-f]{8,}\b/g, "*");
}

/**
 * Whether this is the operation to break. Operations that are started together may come in any order, so one is known
 * by its name and by how many of that name came before it, and not by its place among all.
 */
function isChosen(names, kind) {
  const points = names.map(steady).flatMap((name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return POLLED.test(name) && counts.get(name) > 1 ? [] : `${name} #${counts.get(name)}`;
  });
  for (const each of points) tell({ point: each, kind });
  return points.includes(point);
}

function strike() {
  tell({ injected: point, children: [...children].map(({ pid }) => pid) });
  if (how === "kill") process.kill(process.pid, "SIGKILL");
}

function systemError(code, name) {
  return Object.assign(new Error(`${code}: injected fault, ${name}`), { code });
}

/** A write leaves half of its bytes, and a recursive deletion half of the folder. */
function doHalf(method, path, [data, options]) {
  if (method === "writeFile" || method === "appendFile") {
    const bytes = Buffer.from(data);
    real[`${method}Sync`](path, bytes.subarray(0, bytes.length / 2), options);
  } else if (method === "rm" && data?.recursive && real.statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const entries = real.readdirSync(path);
    for (const name of entries.slice(0, Math.ceil(entries.length / 2))) real.rmSync(join(path, name), data);
  }
}

function namesOf(method, path, data) {
  const name = `${method} ${relative(root, path) || "."}`;
  if (method !== "appendFile" || !path.endsWith(".jsonl")) return [name];
  // Timing decides which lines of a journal share a write, so each line is a point of its own.
  return String(data)
    .trim()
    .split("\n")
    .map((line) => `${name} ${JSON.parse(line).type}`);
}

/** Throws or dies if this operation is the chosen one. */
function checkFile(method, target, rest) {
  if (busy || typeof target !== "string") return;
  const path = resolve(target);
  if (!`${path}/`.startsWith(`${root}/`) || path === process.argv[1]) return;
  const isRead = FILE_READS.test(method) || (method === "open" && (rest[0] ?? "r") === "r");
  if (!isChosen(namesOf(method, path, rest[0]), isRead ? "read" : "write")) return;
  uncounted(() => {
    try {
      doHalf(method, path, rest);
    } catch {
      // The whole operation would have failed too.
    }
  });
  strike();
  throw systemError(isRead ? "EIO" : "ENOSPC", `${method} '${path}'`);
}

/** Node builds some calls from others, and those are one operation. */
function uncounted(work) {
  const before = busy;
  busy = true;
  try {
    return work();
  } finally {
    busy = before;
  }
}

function watchHandle(handle, path) {
  for (const method of HANDLE_METHODS) {
    const original = handle[method].bind(handle);
    handle[method] = async (...args) => {
      checkFile(method, path, args);
      return original(...args);
    };
  }
  return handle;
}

for (const [method, original] of Object.entries(fs.promises)) {
  if (typeof original !== "function" || method === "watch" || method === "glob") continue;
  fs.promises[method] = async (path, ...rest) => {
    checkFile(method, path, rest);
    const result = await uncounted(() => original(path, ...rest));
    return method === "open" ? watchHandle(result, path) : result;
  };
}

function watchSync(method, original) {
  return (path, ...rest) => {
    checkFile(method, path, rest);
    return uncounted(() => original(path, ...rest));
  };
}

for (const name of Object.keys(fs).filter((key) => key.endsWith("Sync") && key !== "existsSync" && fs[key])) {
  const method = name.replace(/Sync$/, "");
  fs[name] = watchSync(method, real[name]);
  if (real[name].native) fs[name].native = watchSync(method, real[name].native);
}

// File streams open their files with this.
fs.open = (path, ...rest) => {
  try {
    checkFile("open", path, rest);
  } catch (error) {
    return process.nextTick(rest.at(-1), error);
  }
  return real.open(path, ...rest);
};

function gitCommand(args) {
  const [first, second] = args.filter((arg, index) => !arg.startsWith("-") && !/^-[cC]$/.test(args[index - 1]));
  return first === "worktree" ? `${first} ${second}` : (first ?? "version");
}

// oxlint-disable-next-line typescript/unbound-method -- it is called with its `this` below
const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function (options) {
  const [program, ...args] = options.args.map((arg) => arg.replaceAll(`${root}/`, ""));
  const command = basename(program) === "git" ? gitCommand(args) : undefined;
  const kind = command === undefined ? "process" : GIT_READS.test(command) ? "git read" : "git write";
  let failing;
  if (isChosen([command ? `git ${command}` : `start ${program} ${args.join(" ")}`], kind)) {
    strike();
    if (command === undefined || how === "no process") throw systemError("ENOMEM", "spawn");
    failing = { file: "/bin/sh", args: ["sh", "-c", "echo 'fatal: injected fault' >&2; exit 128"] };
  }
  children.add(this);
  this.once("exit", () => children.delete(this));
  return spawn.call(this, { ...options, ...failing });
};

syncBuiltinESMExports();

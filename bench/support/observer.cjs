// Loaded before the CLI, and writes down what it used as it exits. Linux only.
const childProcess = require("node:child_process");
const { appendFileSync, readFileSync, writeFileSync } = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

// Kept on disk, since a long run's list would count in its memory.
const log = `${process.env.TMPDIR}/processes.jsonl`;
writeFileSync(log, "");
const { prototype } = childProcess.ChildProcess;
prototype.spawn = new Proxy(prototype.spawn, {
  apply(spawn, child, [options]) {
    const entry = { command: options.args.join(" ").slice(-2000), startMs: performance.now() };
    child.once("exit", () => appendFileSync(log, `${JSON.stringify({ ...entry, endMs: performance.now() })}\n`));
    return spawn.call(child, options);
  },
});

let blocking = 0;
for (const name of ["spawnSync", "execSync", "execFileSync"]) {
  const original = childProcess[name];
  childProcess[name] = (...args) => {
    blocking++;
    return original(...args);
  };
}
syncBuiltinESMExports();

process.on("exit", () => {
  // `resourceUsage().maxRSS` would count the memory of the process that this one was forked from.
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  // User and system time in ticks, of this process and then of the children that it has waited for.
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  const [user, system, childUser, childSystem] = fields.slice(11, 15).map((ticks) => ticks * 10);
  const observed = {
    megabytes: (kibibytes * 1024) / 1e6,
    ownCpuMs: user + system,
    cpuMs: user + system + childUser + childSystem,
    timeOrigin: performance.timeOrigin,
    blocking,
  };
  writeFileSync(`${process.env.TMPDIR}/observed.json`, JSON.stringify(observed));
});

// Linux only. `resourceUsage().maxRSS` would count the memory of the process that this one was forked from.
const { readFileSync, writeFileSync } = require("node:fs");

process.on("exit", () => {
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  writeFileSync(`${process.env.TMPDIR}/peak-bytes`, String(kibibytes * 1024));
});

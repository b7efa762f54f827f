import { spawn } from "node:child_process";

/** Keeps a Mac from going to sleep while it is idle. Returns a function that lets it sleep again. */
export function keepAwake(): () => void {
  if (process.platform !== "darwin") return () => {};
  const caffeinate = spawn("/usr/bin/caffeinate", ["-i", "-w", String(process.pid)], { stdio: "ignore" });
  // Without it a run only pauses when the machine does.
  caffeinate.on("error", () => {}).unref();
  return () => void caffeinate.kill();
}

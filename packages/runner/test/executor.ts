import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { noUsage } from "@bmad/runtimes";
import { openLocalExecutor, openRepo } from "../src/index.js";
import { repository } from "./project.js";

const WATCH = { signal: new AbortController().signal, onProcess() {}, onUsage() {} };

/** A real repository with `files` committed, and the local executor on it. An agent runs its brief as a shell script. */
export async function executorOn(files, { setup, copy = [] } = {}) {
  const box = repository();
  box.commit(files);
  const env = { ...process.env, BASE: box.base, PATH: `${box.base}/bin:${process.env.PATH}` };
  const repo = await openRepo({ root: box.root, env, now: () => new Date(), scratch: join(box.base, "scratch") });
  const openSession = async ({ cwd }) => ({
    async send(script) {
      const message = execSync(script, { cwd, env, encoding: "utf8", stdio: "pipe" });
      return { outcome: "finished", message, usage: noUsage };
    },
    async close() {},
  });
  const crew = { member: async () => ({ prompt: "", runtime: { openSession } }), permissions: () => [] };
  const open = () => openLocalExecutor({ repo, crew, name: "work" });
  let executor = await open();
  const counted = setup && `printf . >> "$BASE/setups"; ${setup}`;
  const context = { copy, timeoutMs: 60_000, log: { task: "task", attempt: 1, step: "work" } };
  const head = () => box.git("rev-parse", "HEAD");
  let jobs = 0;
  return {
    ...box,
    repo,
    head,
    setups: () => (existsSync(join(box.base, "setups")) ? readFileSync(join(box.base, "setups")).length : 0),
    command: (command, job = {}) =>
      executor.runCommand({ ...context, label: "It", commit: head(), setup: counted, command, ...job }, WATCH),
    async agent(brief, job = {}) {
      const [key, base] = [`job-${jobs++}`, head()];
      const fixed = { role: "developer", directories: [], answer: { required: false }, edits: true };
      const commands = { setup: counted };
      const result = await executor.runAgent(
        { ...context, ...fixed, key, base, commit: base, commands, brief, ...job },
        WATCH,
      );
      executor.release(key);
      return result;
    },
    combine: (ours, theirs, job = {}) => executor.combine({ ...context, ours, theirs, setup: counted, ...job }, WATCH),
    /** As a later run would find things. */
    async reopen() {
      await executor.close();
      executor = await open();
    },
  };
}

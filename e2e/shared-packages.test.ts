// In the Linux sandbox, checkouts share one copy of `node_modules`, and no job can tell.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openLocalExecutor, openRepo } from "../packages/runner/src/index.js";
import { createRuntime, openSandbox } from "../packages/runtimes/src/index.js";
import { createSandbox } from "./support/sandbox.js";

const WATCH = { signal: new AbortController().signal, onProcess() {}, onUsage() {} };
const INSTALL = `for top in . apps/web; do
  mkdir -p $top/node_modules/a && cat $top/package.json > $top/node_modules/a/index && echo "$PWD" > $top/node_modules/origin
done; mkdir build; echo built > build/out; head -c 8000000 /dev/urandom > node_modules/large`;
const DESCRIBE = `find . -name .git -prune -o -name origin -o -name large -o -type f -exec cksum {} + -o -print | sort
git status --short; git diff-index HEAD; [ "$(cat apps/web/node_modules/origin)" = "$PWD" ] && echo relocated`;

async function executor({ folder = ".", services = undefined as never } = {}) {
  const box = createSandbox({ confined: true, programs: ["find", "cksum", "sort", "chmod", "ln"] });
  const files = { ".gitignore": "node_modules/\nbuild\n", "package.json": "one", "apps/web/package.json": "web" };
  box.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [join(folder, path), text])));
  box.commit();
  const { env, home, root } = box;
  const now = () => new Date();
  const repo = await openRepo({ root: join(box.project, folder), env, now, scratch: join(root, "scratch") });
  const launcher = await openSandbox({ env, home, caches: join(root, "caches"), state: join(root, "state") });
  const runtime = createRuntime({ name: "command", command: ["sh", "-c", "grep '^: ' | sh"], env, now });
  const crew = { member: async () => ({ prompt: "", runtime }), permissions: () => [] };
  const open = () => openLocalExecutor({ repo, crew, launcher, name: `work-${jobs++}` });
  let jobs = 0;
  const local = await open();
  onTestFinished(() => local.close());
  const context = { copy: [], services, timeoutMs: 60_000, log: { task: "task", attempt: 1, step: "work" } } as const;
  const head = () => box.git("rev-parse", "HEAD");
  return {
    ...box,
    open,
    canLayer: await launcher.canLayer?.(),
    megabytes: () => Number.parseInt(execFileSync("du", ["-sm", join(root, "scratch")], { encoding: "utf8" }), 10),
    command: (command: string, on = local, more = {}) =>
      on.runCommand({ ...context, label: "It", commit: head(), setup: INSTALL, command, ...more }, WATCH),
    async agent(script: string) {
      const [key, base] = [`job-${jobs++}`, head()];
      const fixed = { role: "developer", directories: [], answer: { required: false }, edits: true };
      const job = { ...context, ...fixed, key, base, commit: base, commands: { setup: INSTALL } };
      const result = await local.runAgent({ ...job, brief: `: ; ${script}` }, WATCH);
      local.release(key);
      return result;
    },
  };
}

it("each job finds the packages whole, whatever the one before it did", async () => {
  const box = await executor();
  const clean = (await box.command(DESCRIBE)).output;
  expect(clean).toMatch(/web\/node_modules\/a\/index[^]*relocated/);
  for (const mess of [
    "echo two >> node_modules/a/index; chmod 0 apps/web/node_modules/a/index; mkdir node_modules/.vite",
    "rm -r node_modules apps/web/node_modules/a",
    "rm -r node_modules; mkdir node_modules; mv apps/web/node_modules/a apps/web/node_modules/b",
    "rm -r apps",
    "rm -r apps; git checkout -q apps",
    "rm -r apps; ln -s build apps",
    "git clean -fdxq",
  ]) {
    expect([mess, (await box.command(`set -e; ${mess}`)).exitCode]).toEqual([mess, 0]);
    expect([mess, (await box.command(DESCRIBE)).output]).toEqual([mess, clean]);
  }
});

it("three jobs at once take the room of one, and no write of one reaches another", async ({ skip }) => {
  const box = await executor();
  skip(!box.canLayer, "This machine cannot mount an overlay.");
  const script = (name: string) => `echo ${name} > node_modules/a/index; sleep 1; cat node_modules/a/index`;
  const results = await Promise.all(["x", "y", "z"].map((name) => box.command(script(name))));
  expect(results.map(({ output }) => output.trim())).toEqual(["x", "y", "z"]);
  expect(box.megabytes()).toBeLessThan(12);
});

it("a job keeps its packages although another process deletes the saved ones", async () => {
  const box = await executor();
  const earlier = await box.open();
  await box.command("true", earlier);
  await earlier.close();
  await box.command("true");
  execFileSync("sh", ["-c", "rm -r scratch/*.setups/*"], { cwd: box.root });
  expect((await box.command("cat node_modules/a/index")).output).toBe("one");
});

it("a checkout gets the packages of another lockfile", async () => {
  const box = await executor();
  const first = box.git("rev-parse", "HEAD");
  await box.command("true");
  box.write({ "apps/web/package.json": "two" });
  box.commit();
  expect((await box.command("cat apps/web/node_modules/a/index; rm -r apps; mkdir apps")).output).toBe("two");
  box.git("checkout", "--quiet", first);
  expect((await box.command("cat apps/web/node_modules/a/index")).output).toBe("web");
});

it("an agent in a project below the top is told what it wrote among them, and its deletions are its work", async () => {
  const box = await executor({ folder: "shop" });
  expect((await box.agent("mkdir node_modules/.vite; cp node_modules/a/index new")).leftOut).toBeUndefined();
  const { work, leftOut } = await box.agent("echo patched >> node_modules/a/index; rm -r apps");
  expect(leftOut).toEqual([expect.stringMatching(/^shop\/node_modules\/a/)]);
  expect(box.git("diff", "--name-status", `${work?.base}..${work?.commit}`)).toBe("D\tshop/apps/web/package.json");
});

it("a service of the user's own sees what the job writes among them", async () => {
  const start = `node -e 'http.createServer((_, reply) => reply.end(fs.readFileSync("node_modules/a/index"))).listen(process.env.BMAD_PORT)'`;
  const box = await executor({ services: { files: { start, env: { FILES: "$BMAD_PORT" } } } as never });
  const ask = `node -e 'http.get("http://127.0.0.1:" + process.env.FILES, (reply) => reply.pipe(process.stdout))'`;
  expect((await box.command(`${ask}; printf two > node_modules/a/index; ${ask}`)).output).toBe("onetwo");
});

it("the project's own Playwright is found among them", async () => {
  const box = await executor();
  const own = "apps/node_modules/@playwright/test";
  const setup = `mkdir -p ${own}; echo '{"version": "1.60.0"}' > ${own}/package.json`;
  const app = { app: { start: "true", paths: [] }, purpose: "scenarios" };
  const script = String.raw`cat "$(sed 's/.*"playwright":"\([^"]*\)".*/\1/' "$BMAD_FILES/app.json")/package.json"`;
  expect((await box.command(script, undefined, { setup, app })).output).toContain("1.60.0");
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { memfs } from "memfs";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { shareOf } from "../../../scripts/share.js";
import { eject, init, remove, uneject, update } from "../src/index.js";

/** The files are in memory. Only the project's lock is in the real folder. */
const ROOT = mkdtempSync(`${tmpdir()}/interrupted-`);
/** Ends the commands that were left hanging, so that they close their lock files. */
const stopped = [];
afterEach(async () => {
  for (const stop of stopped.splice(0)) await stop();
});
afterAll(() => rmSync(ROOT, { recursive: true }));

const OVERRIDE = `${ROOT}/overrides/agents/qa.md`;
const WRITES = ["writeFile", "mkdir", "rename", "rm", "rmdir", "chmod"];
const SOME_WRITES = shareOf(
  Array.from({ length: 500 }, (_, index) => index + 1),
  3,
);
const MINE = {
  "CLAUDE.md": "# precious\r\nno final break",
  ".claude/settings.json": '{\n\t"permissions": { "deny": ["precious"] },\n\t"env": {}\n}',
  ".claude/agents/reviewer.md": "precious",
  "artifacts/context/project-context.md": "precious\n",
};

function machine(files) {
  const { fs, vol } = memfs(files);
  const host = { cwd: ROOT, home: "/in-memory/home", env: { PATH: ROOT }, fs: fs.promises, now: () => new Date(0) };
  return { host, vol, edit: (path, change) => vol.writeFileSync(path, change(String(vol.readFileSync(path)))) };
}

/** Runs `command` until its `nth` write, which leaves half a file, and then either fails or never returns. */
function interrupt(host, command, nth, how) {
  let count = 0;
  return new Promise((resolve) => {
    const fs = Object.fromEntries(
      ["readFile", "readdir", "stat", "realpath"].map((name) => [name, host.fs[name].bind(host.fs)]),
    );
    for (const name of WRITES) {
      fs[name] = async (path, ...rest) => {
        if (++count !== nth) return host.fs[name](path, ...rest);
        if (name === "writeFile") await host.fs.writeFile(path, rest[0].slice(0, rest[0].length / 2));
        if (how === "error") throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
        // A process that dies lets go of its lock.
        rmSync(`${ROOT}/.swarm-busy`);
        resolve("stopped");
        return new Promise((_, reject) =>
          stopped.push(() => {
            reject(new Error("stopped"));
            return ended;
          }),
        );
      };
    }
    const ended = command({ ...host, fs }).then(
      () => resolve(count < nth ? "finished" : "swallowed"),
      (error) => resolve(error.code === "write-failed" ? "stopped" : error),
    );
  });
}

const mine = Object.fromEntries(Object.entries(MINE).map(([path, text]) => [`${ROOT}/${path}`, text]));
const precious = (vol) => Object.values(vol.toJSON()).filter((text) => text?.includes("precious")).length;
const configure = (yaml) => (box) => box.vol.writeFileSync(`${ROOT}/swarm.yaml`, yaml);
const FEW = "agents:\n  architect: {enabled: false}\n  developer: {enabled: false}\n  researcher: {enabled: false}\n";
const handEdit = ({ edit }) => edit(`${ROOT}/.claude/agents/qa.md`, (text) => `${text}precious\n`);
const ejectQa = ({ host }) => eject(host, { name: "qa" });
const start = ({ host }) => init(host, {});

const JOURNEYS = {
  init: [[], (host) => init(host, {})],
  update: [
    [configure(FEW), start, configure(`${FEW}  qa: {model: a/b}\ntargets: [opencode]\n`)],
    (host) => update(host, {}),
  ],
  "update --force": [[start, handEdit], (host) => update(host, { force: true })],
  eject: [[start, handEdit], (host) => eject(host, { name: "qa" })],
  "eject --merge": [
    [
      start,
      ejectQa,
      ({ edit }) => edit(OVERRIDE, (text) => `${text}precious\n`),
      configure("agents: {qa: {extra_context: Clashes.}}"),
    ],
    (host) => eject(host, { name: "qa", merge: true }),
  ],
  uneject: [
    [start, handEdit, ejectQa, ({ vol }) => vol.rmSync(`${ROOT}/.claude/agents/qa.md`)],
    (host) => uneject(host, { name: "qa" }),
  ],
  remove: [[start], (host) => remove(host, {})],
};

describe.each(["error", "sudden stop"])("after an interruption by %s at any write", (how) => {
  test.each(Object.entries(JOURNEYS))("%s loses nothing, and finishes when run again", async (_, [steps, command]) => {
    const prepared = machine(mine);
    for (const step of steps) await step(prepared);
    const [before, kept] = [prepared.vol.toJSON(), precious(prepared.vol)];
    await command(prepared.host);

    for (const nth of SOME_WRITES) {
      const { host, vol } = machine(before);
      const outcome = await interrupt(host, command, nth, how);
      if (outcome === "finished") return expect(nth).toBeGreaterThan(3);
      expect(outcome).toBe("stopped");
      expect(precious(vol)).toBeGreaterThanOrEqual(kept);
      await command(host);
      expect(vol.toJSON(), `write ${nth}`).toEqual(prepared.vol.toJSON());
    }
  });
});

test("remove undoes an init that was stopped at any write", async () => {
  for (const nth of SOME_WRITES) {
    const { host, vol } = machine(mine);
    const outcome = await interrupt(host, (faulty) => init(faulty, {}), nth, "sudden stop");
    await remove(host, {});
    expect(vol.toJSON(), `write ${nth}`).toEqual(mine);
    if (outcome === "finished") return;
  }
});

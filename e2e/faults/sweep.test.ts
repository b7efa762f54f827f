import { expect, test } from "vitest";
import { findFaults, type How } from "./support/sweep.js";

const SAFE_WRITE = 'await fs.writeFile("notes.tmp", text); await fs.rename("notes.tmp", "notes");';

/** Sweeps a program that puts a heading over the user's notes, by way of `body`. */
async function findingsIn(body: string, how: How) {
  const script = `
    import fs from "node:fs/promises";
    import { spawn } from "node:child_process";
    import { once } from "node:events";
    try {
      const text = "# Notes\\n" + (await fs.readFile("notes", "utf8")).replace("# Notes\\n", "");
      ${body}
      console.log("{}");
    } catch (error) {
      console.log(JSON.stringify({ error: { code: error.code } }));
      process.exitCode = 1;
    }`;
  const { findings, swept } = await findFaults(
    {
      prepare: (box) => box.write({ notes: "MINE-notes", "../program.mjs": script }),
      program: "../program.mjs",
      command: [],
      reaches: [],
      stride: 1,
    },
    how,
    /./,
  );
  expect(swept).toBeGreaterThan(0);
  return findings.join("\n");
}

test.each(["error", "kill"] as const)("a sweep by %s passes a sound program", async (how) => {
  expect(await findingsIn(SAFE_WRITE, how)).toBe("");
});

test.each<[string, How, string, string]>([
  ["writes in place", "error", 'await fs.writeFile("notes", text);', "MINE-notes is lost"],
  ["deletes first", "kill", `await fs.rm("notes"); ${SAFE_WRITE}`, "MINE-notes is lost"],
  ["hides a failure", "error", `try { ${SAFE_WRITE} } catch {}`, "it reports success, but project/notes differs"],
  [
    "ignores git's exit code",
    "error",
    'await once(spawn("git", ["config", "notes.headed", "true"]), "close");',
    "git config #1: it reports success, but project/.git/config differs",
  ],
  [
    "leaves a stale lock",
    "kill",
    `await fs.mkdir("lock"); ${SAFE_WRITE} await fs.rmdir("lock");`,
    "run again, it fails",
  ],
  [
    "litters",
    "kill",
    `const name = crypto.randomUUID() + ".tmp"; ${SAFE_WRITE.replaceAll('"notes.tmp"', "name")}`,
    ".tmp is left over",
  ],
])("a sweep catches a program that %s", async (_, how, body, finding) => {
  expect(await findingsIn(body, how)).toContain(finding);
});

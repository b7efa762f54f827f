import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { failedTests } from "@bmad/proof";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { byFolder, stepsFrom, suitesOf, testFilesScript, testScript, withoutReport } from "../src/index.js";

function run(script, ...files) {
  const cwd = mkdtempSync(join(tmpdir(), "suites-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const folder of ["api", "it's web/admin"]) mkdirSync(join(cwd, folder), { recursive: true });
  const env = { PATH: process.env.PATH, BMAD_JUNIT: join(cwd, "reports") };
  const { status, stdout } = spawnSync("sh", ["-c", script, "sh", ...files], { cwd, env, encoding: "utf8" });
  const reports = readdirSync(env.BMAD_JUNIT).map((name) => readFileSync(join(env.BMAD_JUNIT, name), "utf8"));
  return { status, stdout, failed: failedTests({ exitCode: status, output: "", timedOut: false, ms: 0, reports }) };
}

const reporting = (name, inside, code) =>
  `echo '<testcase classname="t" name="${name}">${inside}</testcase>' >"$BMAD_JUNIT"; exit ${code}`;

test("every suite runs, although an earlier one fails", () => {
  const suites = {
    api: reporting("a", "<failure/>", 1),
    "it's web": reporting("b", "<failure/>", 1),
    ".": "echo last",
  };
  expect(run(testScript(stepsFrom(suites)))).toEqual({ status: 1, stdout: "last\n", failed: ["t > a", "t > b"] });
});

test("a suite that fails with no failed test is a failed test itself, by how far it got", () => {
  const { status, failed } = run(testScript(stepsFrom({ api: reporting("a", "", 1), "it's web": "exit 127" })));
  expect(status).toBe(127);
  expect(failed).toEqual([expect.stringMatching(/^api: .* > exits with 0$/), "it's web: exit 127 > runs its tests"]);
});

test("suites that pass, pass", () => {
  expect(run(testScript(stepsFrom({ api: [reporting("a", "", 0), "true"] })))).toMatchObject({ status: 0, failed: [] });
});

test("each file goes to the suites of the nearest folder, as a path from there", () => {
  const print = (name) => `printf '${name}:%s\\n' "$@"`;
  const suites = {
    ".": print("root"),
    "./api/": print("api"),
    "it's web": print("web"),
    "it's web/admin": print("admin"),
  };
  const { stdout } = run(testFilesScript(stepsFrom(suites)), "it's web/admin/a b.js", "apiary/b.js", "it's web/$c.js");
  expect(stdout).toBe("root:apiary/b.js\nweb:$c.js\nadmin:a b.js\n");
});

test("a script gives back the suites that it was made of", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "'", '"', "\\", "$", " ", "\n") });
  await fc.assert(
    fc.property(fc.array(fc.record({ folder: text, command: text })), (suites) => {
      expect(suitesOf(testScript(suites))).toEqual(suites);
    }),
  );
  const script = testScript(stepsFrom({ ".": ["a", "b"], web: "c" }));
  expect([byFolder(script), withoutReport(script)]).toEqual([{ ".": ["a", "b"], web: "c" }, "a && b && (cd web && c)"]);
});

import { execFileSync } from "node:child_process";
import { realpathSync, symlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";

const VITEST = realpathSync(resolve(import.meta.dirname, "../../node_modules/vitest"));

it("proves a change under pytest with no settings, committed or not, and leaves the checkout as it is", async () => {
  const box = createSandbox();
  symlinkSync("/usr/bin/python3", join(box.bin, "python3"));
  box.write({ "pytest.ini": "[pytest]\n", "shop.py": "", "test_old.py": "def test_old():\n    pass\n" });
  box.commit();
  expect((await runCli(box, "prove", "--json")).json().error.code).toBe("no-change");

  const test = "from shop import double\n\ndef test_double():\n    ";
  box.write({ "shop.py": "def double(n):\n    return n + n\n", "test_shop.py": `${test}double(2)\n` });
  box.git("add", "shop.py");
  const before = box.git("status", "--short", "--ignored");
  expect(await runCli(box, "prove")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("checks no result"),
  });
  expect(box.git("status", "--short", "--ignored")).toBe(before);

  box.git("switch", "--quiet", "--create", "double");
  box.write({ "test_shop.py": `${test}assert double(2) == 4\n` });
  box.commit();
  const { exitCode, json } = await runCli(box, "prove", "--json");
  expect([exitCode, json()]).toMatchObject([
    0,
    { proof: "proven", tests: [{ id: "test_shop > test_double", before: "absent", after: "passed" }], extraRuns: 3 },
  ]);
  expect((await runCli(box, "prove", "--since", "nowhere")).exitCode).toBe(2);
});

it("names a changed expectation under Vitest", async () => {
  const box = createSandbox({ programs: ["npx", "ln"] });
  const files = (price: number) => ({
    "price.js": `export const price = () => ${price};\n`,
    "price.test.js": `import { price } from "./price.js";\n\ntest("costs", () => expect(price()).toBe(${price}));\n`,
  });
  box.write({
    "package.json": '{"type":"module","scripts":{"test":"vitest run --globals"}}',
    ".gitignore": "node_modules",
    ...files(1),
  });
  await runCli(box, "init", "--yes");
  const setup = `mkdir -p node_modules/.bin && ln -sf ${VITEST}/vitest.mjs node_modules/.bin/vitest`;
  box.write({ "swarm.yaml": box.read("swarm.yaml").replace(/^run:\n/m, `run:\n  setup: ${setup}\n`) });
  box.commit();
  box.write(files(2));
  expect((await runCli(box, "prove", "--json")).json()).toMatchObject({
    proof: "proven",
    tests: [{ id: "price.test.js > costs", shown: "assertion" }],
    changedTests: [{ id: "price.test.js > costs", after: "failed" }],
  });
});

it("ends a mutant that loops for ever, and works from an exit code alone", async () => {
  const box = createSandbox({ confined: true });
  box.write({ "swarm.yaml": "run:\n  test: node --test\n" });
  box.commit();
  const test = `${basename(box.root)}.test.js`;
  box.write({
    "wait.js": "const ready = () => true;\nexports.wait = () => {\n  while (!ready());\n  throw new Error();\n};\n",
    [test]: 'process.on("SIGTERM", () => {});\nrequire("assert").throws(require("./wait.js").wait);\n',
  });
  const { json, stderr } = await runCli(box, "prove", "--json");
  expect(json()).toMatchObject({ proof: "proven", basis: "exit-code" });
  expect(stderr).toMatch(/another return value at wait\.js:1[^]*no error raised/);
  expect(execFileSync("ps", ["-eo", "args"], { encoding: "utf8" })).not.toContain(test);
});

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRuntimePool } from "../src/context/agents/pool.js";
import { listRuntimes } from "../src/index.js";
import { project } from "./project.js";

/** A host whose PATH holds only a shell and these stand-ins. */
function hostWith(programs) {
  const { home, host } = project();
  const bin = join(home, "bin");
  mkdirSync(bin);
  symlinkSync("/bin/sh", join(bin, "sh"));
  for (const [name, script] of Object.entries<string>(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return { ...host, env: { HOME: home, PATH: bin } };
}

test("a program that only exits 1 is listed as broken, and is the default neither of the list nor of a run", async () => {
  const host = hostWith({ claude: "exit 1", "codex-acp": "exit 1", gemini: "echo 1.0.0" });
  const { runtimes, default: usual } = await listRuntimes(host, {});
  expect(runtimes.map(({ name, available, problem }) => [name, available, problem?.code])).toEqual([
    ["claude", false, "runtime-broken"],
    ["opencode", false, "runtime-not-installed"],
    ["codex", false, "runtime-broken"],
    ["gemini", true, undefined],
  ]);
  expect([usual, (await openRuntimePool(host).get(undefined)).name]).toEqual(["gemini", "gemini"]);
});

test("where the only agent is broken, a run says that, and not that there is none", async () => {
  await expect(openRuntimePool(hostWith({ claude: "exit 1" })).get(undefined)).rejects.toMatchObject({
    code: "runtime-broken",
  });
});

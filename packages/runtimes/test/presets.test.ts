import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findServer, PRESETS } from "../src/services/presets.js";
import { scratchFolder } from "./scratch.js";

function machine(...programs: string[]) {
  const root = scratchFolder();
  for (const program of programs) {
    mkdirSync(dirname(join(root, program)), { recursive: true });
    writeFileSync(join(root, program), "", { mode: 0o755 });
  }
  const preset = { ...PRESETS.postgres, folders: [join(root, "pg/*/bin")] };
  return () => findServer("postgres", { PATH: join(root, "bin") }, preset).then((path) => path.slice(root.length + 1));
}

test("a server is found on PATH, or else in its highest version", async () => {
  const versions = ["pg/9/bin/postgres", "pg/17/bin/postgres"];
  expect(await machine(...versions)()).toBe("pg/17/bin/postgres");
  expect(await machine(...versions, "bin/postgres")()).toBe("bin/postgres");
});

test.runIf(process.platform === "linux").each([
  ["bin/apt-get", "apt-get install postgresql"],
  ["bin/apk", "apk add postgresql"],
])("a missing server is named, with the command that suits %s", async (installer, command) => {
  await expect(machine(installer)()).rejects.toMatchObject({
    message: expect.stringContaining("PostgreSQL"),
    hint: expect.stringContaining(command),
  });
});

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openSandbox } from "../src/index.js";
import { accessTo, type Mount } from "../src/sandbox/mounts.js";
import { hostsNamedIn, keepVariables, mayReach } from "../src/sandbox/rules.js";
import { findToolchains } from "../src/sandbox/toolchains.js";
import { scratchFolder } from "./scratch.js";

it.each([
  ["example.com", "example.com", 443, true],
  ["Example.com", "example.com", 80, true],
  ["example.com", "example.com", 22, false],
  ["example.com", "exampleXcom", 443, false],
  ["example.com", "example.com.test", 443, false],
  ["*.example.com", "a.example.com", 443, true],
  ["*.example.com", "notexample.com", 443, false],
  ["example.com:8443", "example.com", 8443, true],
  ["localhost:5432", "127.0.0.1", 5432, true],
  ["*", "localhost", 80, false],
])("with %s, reaching %s:%s is %s", (entry, host, port, allowed) => {
  expect(mayReach([entry], { host, port })).toBe(allowed);
});

it("finds the provider in settings of any format, and no other address", () => {
  const settings = `base_url = "http://localhost:11434/v1"\n{"baseURL": "https://a.test/v1", "$schema": "https://b.test"}`;
  expect(hostsNamedIn(`${settings}\nANTHROPIC_BASE_URL=https://c.test`)).toEqual([
    "localhost:11434",
    "a.test",
    "c.test",
  ]);
});

it("keeps the variables that are named, and those that were not inherited", () => {
  const inherited = { LC_ALL: "C", TOKEN: "secret", MODE: "old" };
  expect(keepVariables({ ...inherited, MODE: "new" }, inherited, ["LC_*"])).toEqual({ LC_ALL: "C", MODE: "new" });
});

it("goes by the innermost mount", () => {
  const mounts: Mount[] = [
    { kind: "write", path: "/usr/app/out" },
    { kind: "hidden", path: "/usr/app" },
    { kind: "read", path: "/usr" },
  ];
  const paths = ["/usr/bin", "/usr/app/src", "/usr/app/out/a", "/var"];
  expect(paths.map((path) => accessTo(mounts, path))).toEqual(["read", undefined, "write", undefined]);
});

it("shows the programs on PATH, and not the keys beside them", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, ".cargo/bin"), { recursive: true });
  symlinkSync("../../tools/node_modules/a/cli.js", join(home, ".cargo/bin/a"));
  const { read: paths } = await findToolchains({ PATH: `${home}:${home}/.cargo/bin:.` }, home, [home]);
  expect(paths).toEqual(expect.arrayContaining([`${home}/.cargo/bin`, `${home}/tools/node_modules`]));
  expect(paths.filter((path) => `${home}/.cargo/credentials.toml`.startsWith(path))).toEqual([]);
});

it.runIf(process.platform === "linux")("refuses if bubblewrap is missing, or does not start", async () => {
  const home = scratchFolder();
  const open = () =>
    openSandbox({ env: { PATH: home }, home, caches: join(home, "caches"), state: join(home, "state") });
  await expect(open()).rejects.toMatchObject({ code: "sandbox-unavailable", hint: expect.stringContaining("socat") });
  for (const name of ["bwrap", "socat"]) {
    writeFileSync(join(home, name), "#!/bin/sh\necho No namespaces; exit 1", { mode: 0o755 });
  }
  await expect(open()).rejects.toMatchObject({
    code: "sandbox-unavailable",
    message: expect.stringContaining("No namespaces"),
  });
});

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openSandbox } from "../src/index.js";
import { accessTo, type Mount } from "../src/sandbox/mounts.js";
import { registriesIn, withoutCredentials } from "../src/sandbox/registries.js";
import { namespaceRemedy } from "../src/sandbox/remedies.js";
import { hostsNamedIn, keepVariables, mayReach } from "../src/sandbox/rules.js";
import { listeningPorts, seatbeltProfile } from "../src/sandbox/seatbelt-profile.js";
import { findScripts, findToolchains } from "../src/sandbox/toolchains.js";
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

it("shows all of a toolchain and of an agent's folder but their secrets, and no more of the home folder", async () => {
  const home = scratchFolder();
  const files = [
    "tools/lang/bin/lang",
    "tools/lang/stdlib/a",
    "tools/lang/.env",
    "agent/run.sh",
    "agent/id_rsa",
    "own.sh",
  ];
  for (const file of [...files, "Documents/run.sh", ".cache/ms-playwright/chromium-1/chrome"]) {
    mkdirSync(join(home, file, ".."), { recursive: true });
    writeFileSync(join(home, file), "");
  }
  const toolchains = await findToolchains({ PATH: `${home}/tools/lang/bin` }, home, []);
  expect(toolchains.read).toEqual(
    expect.arrayContaining([`${home}/tools/lang`, `${home}/.cache/ms-playwright/chromium-1`]),
  );
  expect(toolchains.secrets).toEqual([`${home}/tools/lang/.env`]);
  const scripts = ["agent/run.sh", "own.sh", "Documents/run.sh"].map((name) => join(home, name));
  expect(await findScripts(["sh", ...scripts], home, [])).toEqual({
    read: [`${home}/agent`, ...scripts],
    secrets: [`${home}/agent/id_rsa`],
  });
});

it("finds the registries in the user's settings, and takes their credentials out", () => {
  const npmrc =
    "@acme:registry=https://me:pw@npm.acme.test/\n//npm.acme.test/:_authToken=pw\n# https://old.test\nproxy=http://p.test";
  const maven = `<settings xmlns="http://maven.test/1"><servers><server><password>pw</password></server></servers>
    <mirror><url>https://nexus.acme.test:8443/maven</url></mirror></settings>`;
  expect(registriesIn(`${npmrc}\n${maven}`)).toEqual(["npm.acme.test", "nexus.acme.test:8443"]);
  expect(withoutCredentials(`${npmrc}\n${maven}`)).toMatch(/^(?![^]*pw)@acme:registry=https:\/\/npm[^]*<mirror>/);
});

it("names the command that lets bubblewrap start", async () => {
  const kernel = scratchFolder();
  expect(await namespaceRemedy(kernel)).toContain("container");
  mkdirSync(join(kernel, "kernel"));
  writeFileSync(join(kernel, "kernel/apparmor_restrict_unprivileged_userns"), "1\n");
  expect(await namespaceRemedy(kernel)).toContain("apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict");
});

it("writes a macOS profile in which the innermost rule comes last, and a path stays text", () => {
  const table =
    "tcp4  0  0  127.0.0.1.5433  *.*  LISTEN\ntcp6  0  0  *.3000  *.*  LISTEN\ntcp4  0  0  10.0.0.2.5  10.0.0.3.443  ESTABLISHED";
  const mounts: Mount[] = [
    { kind: "write", path: '/Users/me/a") (allow default' },
    { kind: "scratch", path: "/Users/me" },
  ];
  expect(
    seatbeltProfile({ mounts, closedPorts: listeningPorts(table) })
      .split("\n")
      .slice(-6, -1),
  ).toEqual([
    '(deny network-outbound (remote ip "localhost:5433"))',
    '(deny network-outbound (remote ip "localhost:3000"))',
    '(deny file-read-data (subpath "/Users/me"))',
    '(deny file-write* (subpath "/Users/me"))',
    '(allow file-read-data file-write* (subpath "/Users/me/a\\") (allow default"))',
  ]);
});

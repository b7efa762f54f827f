import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadRemote, pinRemotes } from "../src/index.js";
import { parseRemote } from "../src/remote-spec.js";

function setUp() {
  const base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "remote-")));
  onTestFinished(() => fs.rmSync(base, { recursive: true }));
  const options = { cacheFolder: join(base, "my home/cache"), env: { ...process.env, no_proxy: "*" } };

  function upstream(name = "team") {
    const path = join(base, name);
    fs.mkdirSync(path, { recursive: true });
    const git = (...args) => execFileSync("git", args, { cwd: path, encoding: "utf8", stdio: "pipe" }).trim();
    git("init", "--initial-branch=master");
    function push(files, ...flags) {
      for (const [file, text] of Object.entries(files)) {
        fs.mkdirSync(dirname(join(path, file)), { recursive: true });
        if (text === null) fs.rmSync(join(path, file));
        else fs.writeFileSync(join(path, file), text);
      }
      git("add", "--all");
      git("commit", "--message=Change", ...flags);
      return git("rev-parse", "HEAD");
    }
    return { path, url: `git+file://${path}`, git, push };
  }

  const load = (remote, more) => loadRemote(remote, { ...options, ...more });
  const text = async (remote, more) => fs.readFileSync(join((await load(remote, more)).root, "a.md"), "utf8");
  const pin = (remote, from, more) =>
    pinRemotes([remote], { ...options, pins: from ? { [remote]: from } : {}, move: true, ...more });
  return { base, options, upstream, load, text, pin };
}

describe("snapshots", () => {
  it("resolve a default branch, a branch, a tag, a commit and a folder, each to its own content", async () => {
    const { upstream, text } = setUp();
    const [team, other] = [upstream("a-b/c"), upstream("a/b-c d")];
    const first = team.push({ "a.md": "first" });
    team.git("tag", "--annotate", "--message=One", "v1");
    team.push({ "a.md": "second" });
    team.git("branch", "next/up");
    team.push({ "a.md": "third", "sub/a.md": "below" });
    other.push({ "a.md": "other" });

    const refs = ["", "#next/up", "#v1", `#${first.slice(0, 8)}`, `#${first}`, "#master:sub"];
    const texts = await Promise.all([...refs.map((ref) => team.url + ref), other.url].map((remote) => text(remote)));
    expect(texts).toEqual(["third", "second", "first", "first", "first", "below", "other"]);
  });

  it("stay where they were fetched, and need no git when warm", async () => {
    const { upstream, text } = setUp();
    const team = upstream();
    const first = team.push({ "a.md": "first" });
    await text(team.url);
    team.push({ "a.md": "second" });
    const env = { PATH: "/nowhere" };
    expect([await text(team.url, { env }), await text(team.url, { env, pin: first })]).toEqual(["first", "first"]);
  });

  it("hold the committed bytes, whatever attributes and filters ask", async () => {
    const { base, upstream, text, options } = setUp();
    const team = upstream();
    team.push({ "a.md": "$Id$\n", ".gitattributes": "*.md eol=crlf ident filter=mark\n" });
    fs.writeFileSync(join(base, "config"), `[core]\nautocrlf = true\n[filter "mark"]\nsmudge = touch ${base}/ran\n`);
    const env = { ...options.env, GIT_CONFIG_GLOBAL: join(base, "config") };
    expect(await text(team.url, { env })).toBe("$Id$\n");
    expect(fs.existsSync(join(base, "ran"))).toBe(false);
  });

  it("name what is missing", async () => {
    const { base, upstream, load } = setUp();
    const team = upstream();
    await expect(load(team.url)).rejects.toMatchObject({ code: "ref-not-found" });
    fs.symlinkSync(base, join(team.path, "out"));
    team.push({ "a.md": "x" });
    await expect(load(`${team.url}#nope`)).rejects.toMatchObject({ code: "ref-not-found" });
    await expect(load(`${team.url}#:out`)).rejects.toMatchObject({ code: "folder-not-found" });
    await expect(load(team.url, { pin: "1".repeat(40) })).rejects.toMatchObject({ code: "pin-not-found" });
    await expect(load(team.url, { pin: "../x" })).rejects.toMatchObject({ code: "invalid-pin" });
    await expect(load(`${team.url}-gone`)).rejects.toMatchObject({ code: "remote-unreachable" });
  });

  it("come over HTTP with credentials that are neither shown nor stored", async () => {
    const { options, upstream, load } = setUp();
    const team = upstream();
    team.push({ "a.md": "x" });
    team.git("update-server-info");
    const server = createServer(({ url, headers }, response) => {
      const file = join(team.path, ".git", url.split("?")[0]);
      if (headers.authorization !== `Basic ${btoa("me:s3cret")}`) {
        response.writeHead(401, { "WWW-Authenticate": "Basic" });
      } else if (fs.existsSync(file)) response.write(fs.readFileSync(file));
      else response.writeHead(404);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const address = `127.0.0.1:${server.address().port}/`;

    const refused = await load(`git+http://s3cret@${address}`).catch((error) => error);
    expect(refused.code).toBe("remote-unreachable");
    const snapshot = await load(`git+http://me:s3cret@${address}`);
    expect(snapshot).toMatchObject({ remote: `git+http://${address}`, diagnostics: [{ code: "credentials-in-url" }] });
    const stored = fs
      .readdirSync(options.cacheFolder, { recursive: true, withFileTypes: true })
      .map((entry) => (entry.isFile() ? fs.readFileSync(join(entry.parentPath, entry.name), "utf8") : entry.name));
    expect(JSON.stringify([refused.message, snapshot, stored])).not.toContain("s3cret");
  });
});

describe("pins", () => {
  it("move only on request, and tell what changed, after a force-push too", async () => {
    const { base, upstream, pin, text } = setUp();
    const team = upstream();
    const first = team.push({ "a.md": "first", "b.md": "b", "same.md": "s" });
    expect((await pin(team.url)).changes).toEqual([{ remote: team.url, from: null, to: first, files: null }]);

    const second = team.push({ "a.md": "second", "b.md": null, "c.md": "c" }, "--amend");
    expect(await pin(team.url, first, { move: false })).toMatchObject({ pins: { [team.url]: first }, changes: [] });
    const files = [
      { path: "a.md", change: "modified" },
      { path: "b.md", change: "deleted" },
      { path: "c.md", change: "added" },
    ];
    expect((await pin(team.url, first)).changes).toEqual([{ remote: team.url, from: first, to: second, files }]);
    expect(await text(team.url, { pin: first })).toBe("first");

    const elsewhere = { cacheFolder: join(base, "cold") };
    expect((await pin(team.url, "1".repeat(40), elsewhere)).changes).toMatchObject([{ to: second, files: null }]);
  });

  it("stay, with a warning, when the remote is out of reach and the last snapshot serves", async () => {
    const { upstream, pin, load } = setUp();
    const team = upstream();
    const first = team.push({ "a.md": "first" });
    await load(team.url);
    const second = team.push({ "a.md": "second" });
    fs.rmSync(team.path, { recursive: true });

    const diagnostics = [{ code: "remote-unreachable", severity: "warning" }];
    expect(await load(team.url, { pin: second })).toMatchObject({ commit: first, diagnostics });
    expect(await pin(team.url, second)).toMatchObject({ pins: { [team.url]: second }, changes: [], diagnostics });
  });
});

describe("addresses", () => {
  it.each([
    "https://host/a.git",
    "git+ext::sh -c x",
    "git+ssh://-oProxyCommand=x/a",
    "git+file:///a#--upload-pack=x",
    "git+file:///a#main:../..",
    "git+file:///a#a..b",
  ])("refuse %s", (remote) => {
    expect(() => parseRemote(remote)).toThrow("is not a git remote");
  });

  it.each([
    ["git+ssh://git@host:team/a.git#v2", "git@host:team/a.git", "git+ssh://git@host:team/a.git#v2"],
    ["git+ssh://git:pw@host:22/a.git", "ssh://git:pw@host:22/a.git", "git+ssh://git@host:22/a.git"],
    ["git+https://me:p@ss@host/a@b", "https://me:p@ss@host/a@b", "git+https://host/a@b"],
  ])("read %s", (remote, url, name) => {
    expect(parseRemote(remote)).toMatchObject({ url, name });
  });
});

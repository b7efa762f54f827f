import { symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { nodeHost } from "@bmad/sdk";
import { expect, it } from "vitest";
import { startServer } from "../src/index.js";
import { put, served } from "./fixture.js";

const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** Unlike fetch, it sends the path and the headers as they are given. */
function raw(url: string, path: string, headers = {}, body?: string) {
  return new Promise<{ status?: number; text?: string; headers?: object }>((resolve, reject) => {
    request(url, { path, headers, method: body === undefined ? "GET" : "POST", agent: false })
      .on("response", async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
      )
      .on("upgrade", (response, socket) => (socket.destroy(), resolve({ status: response.statusCode })))
      .on("error", reject)
      .end(body);
  });
}

it("refuses a missing token and a foreign Host or Origin, on the WebSocket too", async () => {
  const { url, token } = (await served()).server;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const statuses = async (secret: string, headers = {}) => [
    (await raw(url, "/projects", { authorization: `Bearer ${secret}`, ...headers })).status,
    (await raw(url, `/ws?token=${secret}`, { ...UPGRADE, ...headers })).status,
  ];
  expect(await statuses(token, { origin: url })).toEqual([200, 101]);
  expect(await statuses("")).toEqual([401, 401]);
  expect(await statuses(`${token}x`)).toEqual([401, 401]);
  for (const headers of [
    { origin: "https://example.com" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { host: "example.com" },
  ]) {
    expect(await statuses(token, headers)).toEqual([403, 403]);
  }
  expect((await raw(url, `/projects?token=${token}`)).status).toBe(401);
});

it("keeps paths inside the stream's folder", async () => {
  const { server, box, ok, register } = await served();
  await register();
  const { folder } = await ok("POST /projects/shop/streams", { name: "cart", worktree: false });
  put(box.home, "diary.md", "private");
  symlinkSync(join(box.home, "diary.md"), join(folder, "link.md"));
  symlinkSync(box.home, join(folder, "home"));
  for (const path of [
    "link.md",
    "home/diary.md",
    "../../../diary.md",
    "..%2F..%2F..%2Fdiary.md",
    encodeURIComponent(join(box.home, "diary.md")),
    "a%00.md",
  ]) {
    const response = await raw(server.url, `/projects/shop/streams/cart/artifacts/${path}`, {
      authorization: `Bearer ${server.token}`,
    });
    expect([path, response.status, JSON.parse(response.text).error.code]).toEqual([path, 403, "path-outside"]);
  }
});

it("answers bad requests in the one error shape", async () => {
  const { server } = await served();
  const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
  const cases = [
    ["/projects", "{", 400],
    ["/projects", "[]", 400],
    ["/projects", '{"repoPath": 7}', 400],
    ["/projects", JSON.stringify({ repoPath: "x".repeat(1024 * 1024) }), 413],
    ["/projects/%zz", undefined, 400],
    ["/projects/..%2F..", undefined, 404],
    ["/nothing", undefined, 404],
  ] as const;
  for (const [path, body, status] of cases) {
    const response = await raw(server.url, path, headers, body);
    expect([path, response.status]).toEqual([path, status]);
    expect(Object.keys(JSON.parse(response.text).error)).toEqual(["code", "message", "hint"]);
  }
});

it("serves the page without a token, at any path that a browser opens, and no data with it", async () => {
  const { url } = (
    await served({ "site/index.html": "<p>page</p>", "site/assets/app.js": "run()" }, ({ root }) => ({
      pages: join(root, "site"),
    }))
  ).server;
  expect(await raw(url, "/")).toMatchObject({
    text: "<p>page</p>",
    headers: { "content-security-policy": expect.stringContaining("default-src 'self'") },
  });
  expect((await raw(url, "/assets/app.js")).text).toBe("run()");
  expect((await raw(url, "/projects", { accept: "text/html" })).text).toBe("<p>page</p>");
  expect((await raw(url, "/projects")).status).toBe(401);
  expect((await raw(url, "/../app.js")).status).toBe(401);
  expect((await raw(url, "/", { host: "example.com" })).status).toBe(403);
});

it("says when its port is taken", async () => {
  const { server, box } = await served();
  const second = startServer(nodeHost(box.host), { port: Number(new URL(server.url).port), onError: () => {} });
  await expect(second).rejects.toMatchObject({ code: "port-in-use" });
});

it("refuses a body that is nested too deeply to store", async () => {
  const { server } = await served();
  const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
  const body = `{"mine":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
  expect((await fetch(`${server.url}/settings`, { method: "PUT", headers, body })).status).toBe(400);
});

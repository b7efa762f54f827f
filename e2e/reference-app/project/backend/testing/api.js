import { once } from "node:events";
import { after } from "node:test";
import { app } from "../src/app.js";

const server = app.listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

/** Gets `path` from the API, or posts `body` to it. */
export async function api(path, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${server.address().port}/api${path}`, post);
  return { status: response.status, body: await response.json().catch(() => undefined) };
}

/** Test files share the database, so each test makes a room of its own. */
export async function newRoom() {
  return (await api("/rooms", { name: "Test room", seats: 2 })).body.id;
}

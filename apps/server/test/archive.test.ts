import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { served } from "./fixture.js";

const agent = fileURLToPath(new URL("../../../packages/runtimes/test/acp-agent.mjs", import.meta.url));

it("ends the conversations of a stream that is archived, and takes no reply until it is restored", async () => {
  const run = { runtime: "acp", command: [process.execPath, agent] };
  const { ok, call, listen, register, errors } = await served({ "swarm.yaml": JSON.stringify({ run }) });
  await register();
  const { next } = await listen();
  const stream = "/projects/shop/streams/card";
  await ok("POST /projects/shop/streams", { name: "card", worktree: false });
  await next("stream:created");
  const { id } = await ok(`POST ${stream}/conversations`, { phase: "planning" });
  const other = await ok("POST /projects/shop/conversations", { phase: "definition" });

  await ok(`POST ${stream}/archive`, { outcome: "abandoned" });
  await next("conversation:event", { conversationId: id, status: "idle" });
  expect((await ok(`GET /conversations/${other.id}`)).status).toBe(other.status);
  expect(await call(`POST /conversations/${id}/messages`, { text: "Go on" })).toMatchObject({
    status: 409,
    body: { error: { code: "stream-archived" } },
  });
  await ok(`POST ${stream}/restore`, {});
  await ok(`POST /conversations/${id}/messages`, { text: "Go on" });
  expect(errors).toEqual([]);
});

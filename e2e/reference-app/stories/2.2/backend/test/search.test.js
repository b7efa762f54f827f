import assert from "node:assert/strict";
import { test } from "node:test";
import { api, newRoom } from "../testing/api.js";

test("AC1 finds only the rooms that are large enough", async () => {
  const small = await newRoom();
  const { body: large } = await api("/rooms", { name: "Hall", seats: 40 });
  const { status, body: found } = await api("/search?seats=40");
  assert.equal(status, 200);
  assert.deepEqual([found.includes(small), found.includes(large.id)], [false, true]);
});

test("AC2 refuses a search with no seats", async () => {
  assert.equal((await api("/search")).status, 400);
});

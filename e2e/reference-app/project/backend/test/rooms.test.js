import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../testing/api.js";

test("lists a room that was added", async () => {
  const { body: room } = await api("/rooms", { name: "Garden", seats: 6 });
  const { body: rooms } = await api("/rooms");
  assert.deepEqual(
    rooms.find(({ id }) => id === room.id),
    { id: room.id, name: "Garden", seats: 6 },
  );
});

test("refuses a room with no seats", async () => {
  assert.equal((await api("/rooms", { name: "Cupboard", seats: 0 })).status, 400);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, newRoom } from "../testing/api.js";

test("AC1 lists the equipment that was added", async () => {
  const path = `/rooms/${await newRoom()}/equipment`;
  assert.equal((await api(path, { name: "Projector" })).status, 201);
  assert.deepEqual((await api(path)).body, [{ name: "Projector" }]);
});

test("AC2 refuses an item with no name", async () => {
  assert.equal((await api(`/rooms/${await newRoom()}/equipment`, {})).status, 400);
});

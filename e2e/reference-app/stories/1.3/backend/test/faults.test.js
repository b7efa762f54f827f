import assert from "node:assert/strict";
import { test } from "node:test";
import { api, newRoom } from "../testing/api.js";

test("AC1 lists the fault that was reported", async () => {
  const path = `/rooms/${await newRoom()}/faults`;
  assert.equal((await api(path, { text: "Broken chair" })).status, 201);
  assert.deepEqual((await api(path)).body, [{ text: "Broken chair" }]);
});

test("AC2 refuses a fault with no text", async () => {
  assert.equal((await api(`/rooms/${await newRoom()}/faults`, {})).status, 400);
});

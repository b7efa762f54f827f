import assert from "node:assert/strict";
import { test } from "node:test";
import { api, newRoom } from "../testing/api.js";

test("AC1 books a free room", async () => {
  const answer = await api(`/rooms/${await newRoom()}/bookings`, { day: "2030-05-01", person: "Ana" });
  assert.deepEqual(answer, { status: 201, body: { person: "Ana" } });
});

test("AC2 refuses a second booking for the day", async () => {
  const path = `/rooms/${await newRoom()}/bookings`;
  await api(path, { day: "2030-05-01", person: "Ana" });
  assert.equal((await api(path, { day: "2030-05-01", person: "Ben" })).status, 409);
});

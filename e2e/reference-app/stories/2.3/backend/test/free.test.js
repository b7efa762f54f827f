import assert from "node:assert/strict";
import { test } from "node:test";
import { api, newRoom } from "../testing/api.js";

async function isFreeOn(day) {
  const room = await newRoom();
  await api(`/rooms/${room}/bookings`, { day: "2030-06-01", person: "Ana" });
  const { status, body } = await api(`/free?day=${day}`);
  assert.equal(status, 200);
  return body.includes(room);
}

test("AC1 leaves out a room that is booked that day", async () => {
  assert.equal(await isFreeOn("2030-06-01"), false);
});

test("AC2 lists a room that is booked on another day", async () => {
  assert.equal(await isFreeOn("2030-06-02"), true);
});

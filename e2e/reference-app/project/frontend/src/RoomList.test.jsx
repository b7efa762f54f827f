import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { RoomList } from "./RoomList.jsx";

test("names each room", () => {
  expect(renderToStaticMarkup(<RoomList rooms={[{ id: 1, name: "Attic", seats: 4 }]} />)).toContain("Attic");
});

test("says when there are no rooms", () => {
  expect(renderToStaticMarkup(<RoomList rooms={[]} />)).toBe("<p>No rooms yet.</p>");
});

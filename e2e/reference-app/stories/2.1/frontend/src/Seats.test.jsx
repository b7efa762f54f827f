import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { RoomList } from "./RoomList.jsx";

const page = (seats) => renderToStaticMarkup(<RoomList rooms={[{ id: 1, name: "Attic", seats }]} />);

test("AC1 shows a room's seats", () => {
  expect(page(4)).toContain("<small>4 seats</small>");
});

test("AC2 shows a single seat", () => {
  expect(page(1)).toContain("<small>1 seat</small>");
});

import { expect, test } from "vitest";
import { presetsNamedIn } from "../src/plan/named-services.js";

const inArchitecture = (prose) => ({ documents: { architecture: { sections: [{ prose }] } }, stories: [] });

test.each([
  ["**Services:** postgres, redis", ["postgres", "redis"]],
  ["Text.\r\n- **services**: `PostgreSQL 16` and Valkey.\r\n", ["postgres", "redis"]],
  ["Services: auth, sessions (kept in Redis)", []],
  ["**Services:** None\n\nWe chose SQLite over postgres.", []],
])("reads the services of %j", (text, presets) => {
  expect(presetsNamedIn(inArchitecture(text))).toEqual(presets);
});

test("a story asks for a service, unless it is dropped", () => {
  const stories = [
    { status: "done", text: "**Services:** redis" },
    { status: "dropped", text: "**Services:** postgres" },
  ];
  expect(presetsNamedIn({ documents: {}, stories })).toEqual(["redis"]);
});

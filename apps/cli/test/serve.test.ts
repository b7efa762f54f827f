import open from "open";
import { expect, it, vi } from "vitest";
import { showCockpit } from "../src/cockpit.js";
import { Flags } from "../src/flags.js";

vi.mock("open", () => ({ default: vi.fn(async () => {}) }));

const LINK = "http://127.0.0.1:3008/#token=abc";

it.each([
  { interactive: true, flags: {}, opened: [[LINK]] },
  { interactive: true, flags: { "no-open": true }, opened: [] },
  { interactive: false, flags: {}, opened: [] },
])("prints the link, and opens it only for a person who wants that: %j", ({ interactive, flags, opened }) => {
  vi.mocked(open).mockClear();
  const output = showCockpit({ interactive, flags: new Flags(flags) }, { url: "http://127.0.0.1:3008", token: "abc" });
  expect(output.text()).toContain(LINK);
  expect(vi.mocked(open).mock.calls).toEqual(opened);
});

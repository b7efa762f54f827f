import { expect, it } from "vitest";
import * as main from "../src/index.js";
import * as live from "../src/live/index.js";

it.each(["dashboard", "watchProjects", "watchResources"])("the main entry still has %s", (name) => {
  expect(main).toHaveProperty(name, Reflect.get(live, name));
  expect(live).toHaveProperty(name, expect.any(Function));
});

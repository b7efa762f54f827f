import { expect, it } from "vitest";
import { runCli } from "./support/cli.js";
import { createReferenceApp } from "./support/reference-app.js";

it("has a plan that passes its checks", async () => {
  const app = createReferenceApp();
  expect((await runCli(app, "check", "--json")).json()).toMatchObject({ ok: true, diagnostics: [] });
  expect((await runCli(app, "status", "--json")).json().counts).toEqual({ requirements: 6, epics: 2, stories: 6 });
});

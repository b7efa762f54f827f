import { OpenCode } from "@opencode/client";
import { expect, it } from "vitest";
import { createSession } from "../src/opencode/prepare.js";

it("asks again while OpenCode is still loading the folder", async () => {
  const statuses = [503, 401];
  const fetch = async () => Response.json({ message: "Not signed in" }, { status: statuses.shift() });
  const client = OpenCode.make({ baseUrl: "http://127.0.0.1", fetch });
  await expect(
    createSession(client, { cwd: "/project", role: { name: "developer", prompt: "" } }),
  ).rejects.toMatchObject({ message: "Not signed in" });
  expect(statuses).toEqual([]);
});

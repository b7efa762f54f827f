import { init, nodeHost, openProject } from "@bmad/sdk";
import { expect, it } from "vitest";
import { sandbox } from "./harness.js";

it("init proposes the pattern that the history follows", async () => {
  const box = sandbox();
  for (const subject of ["feat: add a cart", "fix(cart): count once", "docs: say how"]) box.commit(subject);
  await init(nodeHost(box.host), {});
  expect((await openProject(nodeHost(box.host))).config.git?.message).toBe("{type}: {title_lower} ({story})");
});

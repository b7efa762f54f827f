import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, startCli } from "../support/cli.js";
import { openProject } from "./project.js";

it("tells a run something, stops one story, and has a built one changed", { timeout: 300_000 }, async () => {
  const agent = `cat > "$HOME/brief-$BMAD_AGENT-$BMAD_STORY"
if [ "$BMAD_STORY" = 1.2 ]; then touch "$HOME/held"; sleep 600; fi
if [ "$BMAD_AGENT" = developer ] && grep -q "Wave as well" "$HOME/brief-developer-$BMAD_STORY"; then echo wave > wave; fi`;
  const { box, page, press, see, audit } = await openProject(2, agent);
  const running = startCli(box, ["run", "--json"]).finished;
  await expect.poll(() => existsSync(join(box.home, "held")), { timeout: 120_000 }).toBe(true);
  const { id, branch } = (await runCli(box, "runs", "--json")).json().runs[0];
  await page.goto(new URL(`/p/project/runs/${id}`, page.url()).href);

  await press("Tell");
  await page.getByLabel("Instruction", { exact: true }).fill("Use semicolons");
  await audit("run-tell");
  await press("Tell them");
  await page.getByRole("button", { name: /1\.2 · Working/ }).click();
  await press("Stop");
  await press("Stop story");
  await see("You cancelled story 1.2.");
  expect((await running).json().status).toBe("cancelled");

  await page.getByRole("button", { name: /1\.1 · Done/ }).click();
  await press("Change");
  await see("Use semicolons");
  await page.getByLabel("Instruction", { exact: true }).fill("Wave as well");
  await press("Tell and go on");
  await expect.poll(() => box.git("ls-tree", "--name-only", branch), { timeout: 120_000 }).toContain("wave");
  expect(box.read("../home/brief-reviewer-1.1")).toMatch(/Use semicolons\n- Wave as well/);

  await press("Tell");
  await page.getByRole("button", { name: "Withdraw" }).first().click();
  await expect.poll(async () => (await runCli(box, "tell")).stdout, { timeout: 60_000 }).not.toContain("semicolons");
});

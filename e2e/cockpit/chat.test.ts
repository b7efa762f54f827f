import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, serve } from "../support/cli.js";
import { PRD } from "../support/greeter.js";
import { type Script, startModel } from "../support/model.js";
import { type Agent, createSandbox } from "../support/sandbox.js";
import { ask, hang, refuse, say, shell, write } from "../support/steps.js";
import { openCockpit } from "./browser.js";

async function startPlanning(agent: Agent, script: Script) {
  const model = await startModel(script);
  const box = createSandbox({ agents: [agent], model });
  box.commit();
  await runCli(box, "stream", "create", "greeting");
  const server = await serve(box);
  const cockpit = await openCockpit(server, "/p/project/s/greeting");
  await cockpit.page.getByRole("listitem", { name: "Planning" }).click();
  await cockpit.page.getByLabel("Your first message").fill("A greeter for a hotel.");
  await cockpit.press("Start conversation");
  return { ...cockpit, box, model, server };
}

it.each(["claude", "opencode"] as const)(
  "goes from a click, through permission dialogs, to the phase moving, on %s",
  async (agent) => {
    const { page, press, follow, see, audit, box, model } = await startPlanning(agent, ({ system, prompt }) =>
      prompt.includes("Thank you")
        ? [say("You are welcome.")]
        : [
            ask("Who is it for?", ["Guests", "Staff"]),
            shell("rm -rf notes"),
            write(/Write the PRD at (\S+)\./.exec(system)?.[1] ?? "", PRD),
            say("The **PRD** is written."),
          ],
    );
    const planning = page.getByRole("listitem", { name: "Planning" });
    const dialog = page.getByRole("dialog");

    await page.getByRole("radio", { name: "Staff" }).check();
    if (agent === "claude") await audit("chat-question");
    await press("Answer");

    await see("High risk", dialog);
    await page.reload();
    await see("rm -rf notes", dialog);
    // Someone who was typing when the dialog opened has not answered it.
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await see("A greeter for a hotel.");
    await press("Review");
    await press("Deny");

    await see("Low risk", dialog);
    await see("Pending", page.locator("[aria-label=Planning]"));
    await audit(`chat-permission-${agent}`);
    await press("Allow");
    await see("Complete", planning);
    await see("The PRD is written.");
    expect(readFileSync(join(box.home, ".bmad-studio/projects/project-greeting/prd.md"), "utf8")).toBe(PRD);
    expect(model.requests.at(-1)?.results).toEqual([
      expect.stringContaining("Staff"),
      expect.stringContaining("denied"),
      expect.anything(),
    ]);

    await page.getByLabel("Your reply").fill("Thank you");
    await page.reload();
    await press("Send");
    await see("You are welcome.");
    await audit(`chat-${agent}`);
    await follow("Overview");
    await see("Complete", planning);
  },
);

it("shows a retry, a stop and a crash, and goes on after them", async () => {
  const stall = hang();
  const steps = [refuse(500)];
  const { page, press, follow, see, audit, model, server } = await startPlanning("claude", ({ prompt }) => [
    prompt.includes("Carry on") ? say("Carrying on.") : (steps.shift() ?? stall),
  ]);
  async function reply(text: string) {
    await see("Your turn");
    await page.getByLabel("Your reply").fill(text);
    await page.keyboard.press("Enter");
    await expect.poll(() => model.requests.at(-1)?.prompt, { timeout: 60_000 }).toContain(text);
  }

  await see("Retry 1");
  await press("Stop");
  await see("Stopped.");

  await reply("Once more");
  const headers = { authorization: `Bearer ${server.token}` };
  const { events } = await (
    await fetch(`${server.url}/conversations/${page.url().split("/").at(-1)}`, { headers })
  ).json();
  process.kill(events.findLast(({ type }) => type === "process").process.pid, "SIGKILL");
  await see("The agent crashed.");
  await reply("Carry on");
  await see("Carrying on.");
  await audit("chat-trouble");

  await follow("Chats");
  await audit("chats");
  await press("Delete Planning: PRD");
  await press("Delete conversation");
  await see("No conversations yet");
});

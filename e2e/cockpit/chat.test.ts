import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, serve } from "../support/cli.js";
import { PRD } from "../support/greeter.js";
import { type Script, startModel } from "../support/model.js";
import { ACP } from "../support/runtime.js";
import { type Agent, createSandbox } from "../support/sandbox.js";
import { ask, hang, read, refuse, say, shell, write } from "../support/steps.js";
import { openCockpit, tabTo } from "./browser.js";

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
    await page.reload();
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

it("holds a conversation that a BMAD skill leads, over ACP and by keyboard, and still asks about a high risk", async () => {
  const typing = Promise.withResolvers<void>();
  const model = await startModel(({ system, history }) => [
    read(/read (\S+) and follow it/.exec(system + history)?.[1] ?? ""),
    write("notes.md", "Tides."),
    write("more.md", "Moons."),
    (request) => typing.promise.then(() => write(".env", "KEY=1")(request)),
    say("All noted."),
  ]);
  const box = createSandbox({ agents: ["opencode"], model, opencodeConfig: ACP.opencodeConfig });
  box.write({
    "_bmad-output/planning-artifacts/prd.md": PRD,
    ".claude/skills/bmad-architecture/SKILL.md":
      "---\nname: bmad-architecture\ndescription: Design it.\n---\nAsk about the tides.\n",
    "swarm.yaml": JSON.stringify({ run: { runtime: "acp", command: ACP.command } }),
  });
  box.commit();
  await runCli(box, "project", "add");
  const { page, reach, see } = await openCockpit(await serve(box), "/p/project");
  const dialog = page.getByRole("dialog");

  await reach("button", /on Solutioning/);
  await page.keyboard.type("Mind the sea.");
  await reach("button", "Start conversation");
  await see("Skill bmad-architecture · acp");
  await see("Mind the sea.");
  await see("Low risk", dialog);
  expect(model.requests.at(-1)?.results).toEqual([expect.stringContaining("the tides")]);
  await tabTo(page, page.getByLabel("Do not ask again"));
  await page.keyboard.press("Space");
  await reach("button", "Allow");

  await dialog.waitFor({ state: "detached" });
  await tabTo(page, page.getByLabel("Your reply"));
  await page.keyboard.type("While you ");
  typing.resolve();
  await see("The agent wants to write a file");
  await page.keyboard.type("are at it");
  expect(await page.getByLabel("Your reply").inputValue()).toBe("While you are at it");
  await reach("button", "Review");
  await see("High risk", dialog);
  await reach("button", "Deny");
  await see("Your turn");
  expect(["more.md", ".env"].map(box.exists)).toEqual([true, false]);
});

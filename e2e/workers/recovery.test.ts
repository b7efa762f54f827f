import { expect, it, onTestFinished } from "vitest";
import { runCli, startCli } from "../support/cli.js";
import { isAlive, startServer, startWorker, until } from "./cluster.js";
import { createProject, follow } from "./project.js";

it("outlives a killed worker, coordinator and server, and calls no finished agent again", async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const stories = { "1.1": "None", "1.2": "Story 1.1", "1.3": "Story 1.2", "1.4": "Story 1.3", "1.5": "Story 1.4" };
  const undisturbed = createProject(server.address, stories, { workers: undefined });
  const expected = undisturbed.historyOf((await runCli(undisturbed, "run", "--json")).json().branch);

  const project = createProject(server.address, stories);
  const workers = await Promise.all([startWorker(project.flags), startWorker(project.flags)]);
  for (const story of Object.keys(stories)) project.hold(story);
  const first = startCli(project, ["run", "--json"]);

  // The worker dies, its agent is ended, and the other worker builds the story.
  const lost = await project.begun("1.1");
  const victim = workers.find(({ box }) => box.home === lost.home);
  await victim.kill();
  await until(() => !isAlive(lost.pid));
  project.letGo("1.1");
  expect((await project.ended("1.1")).home).not.toBe(lost.home);
  await startWorker(project.flags, victim.box);

  // The coordinator dies, and an agent finishes while there is none.
  await project.begun("1.2");
  first.child.kill("SIGKILL");
  await first.finished;
  project.letGo("1.2");
  await project.ended("1.2");
  const second = startCli(project, ["resume", "--json"]);

  // It dies again, and the next one joins an agent that is still at work.
  await project.begun("1.3");
  second.child.kill("SIGKILL");
  await second.finished;
  const third = follow(startCli(project, ["resume", "--json"]));
  await third.says("1.3");
  await until(async () => (await runCli(project, "logs", "story-1.3")).stdout.includes("at work on 1.3"));
  project.letGo("1.3");

  // The server dies, and an agent finishes while there is none.
  await project.begun("1.4");
  await server.kill();
  project.letGo("1.4");
  await project.ended("1.4");
  await third.says("does not answer");
  await server.start();

  // The coordinator stays away until the server has forgotten the job.
  await project.begun("1.5");
  third.child.kill("SIGKILL");
  await third.finished;
  await server.kill();
  project.letGo("1.5");
  await until(() => project.sharedObjects().includes("Part 1.5 is built."));
  server.forget();
  await server.start();

  const { exitCode, json, stderr } = await runCli(project, "resume", "--json");
  expect(exitCode, stderr).toBe(0);
  expect(project.historyOf(json().branch)).toEqual(expected);
  const named = (event: string) => project.calls(event).map(({ role, story }) => `${role} ${story}`);
  const once = Object.keys(stories).flatMap((story) => [`developer ${story}`, `reviewer ${story}`]);
  expect(named("end")).toEqual(once);
  expect(named("start")).toEqual(["developer 1.1", ...once]);
  expect([project.sharedRefs(), project.git("for-each-ref", "refs/swarm")]).toEqual(["", ""]);
}, 300_000);

import { expect, test } from "vitest";
import { startGitHub } from "./github.js";
import { hostedProject } from "./project.js";

test("what would stop the pull request is refused before anything is spent", async () => {
  const hosted = await startGitHub();
  const box = await hostedProject(hosted);
  const refusal = async () => (await box.cli("run", "--pr", "--json")).json.error.code;

  hosted.setTrouble(() => ({ status: 503 }));
  expect(await refusal()).toBe("forge-down");
  hosted.setTrouble((request) => (request.includes("shop.git") ? { status: 403 } : undefined));
  expect(await refusal()).toBe("remote-unreachable");
  hosted.setTrouble();
  box.git("config", "commit.gpgsign", "true");
  box.git("config", "gpg.format", "ssh");
  expect(await refusal()).toBe("signing-failed");
  box.env.GH_TOKEN = "wrong";
  expect(await refusal()).toBe("forge-denied");
  delete box.env.GH_TOKEN;
  expect(await refusal()).toBe("forge-token");
  expect([box.calls(), box.git("branch", "--list", "swarm/*")]).toEqual([[], ""]);
});

test("after a failure at any step, the same command finishes the job, and pays and posts nothing twice", async () => {
  const hosted = await startGitHub();
  const box = await hostedProject(hosted);
  async function failing(request: RegExp, status: number, ...args: string[]) {
    hosted.setTrouble((made) => (request.test(made) ? { status } : undefined));
    const { exitCode, json } = await box.cli(...args, "--json");
    hosted.setTrouble();
    return [exitCode, json.pullRequest.problem?.code];
  }

  await hosted.protect(box);
  box.git("config", "commit.gpgsign", "false");
  const unsigned = await box.cli("run", "--pr", "--story", "1.1");
  expect([unsigned.exitCode, unsigned.stdout]).toEqual([1, expect.stringContaining("must have verified signatures")]);
  await box.cli("discard");
  box.git("config", "commit.gpgsign", "true");

  expect(await failing(/POST .*pulls$/, 429, "run", "--pr")).toEqual([1, "forge-rate-limit"]);
  const built = box.calls().length;
  expect(await failing(/statuses/, 502, "run", "--pr")).toEqual([1, "forge-down"]);
  expect(await failing(/nothing/, 0, "run", "--pr")).toEqual([0, undefined]);
  expect([box.calls().length, (await hosted.openPulls()).length]).toEqual([built, 1]);

  await hosted.comment("reviewer", 1, "Say what it is for", { path: "src/part-1.1.mjs", line: 1 });
  await hosted.comment("reviewer", 1, "Why a number?");
  expect(await failing(/POST .*issues/, 502, "revise")).toEqual([1, "forge-down"]);
  const revised = box.calls().length;
  expect(await failing(/nothing/, 0, "revise")).toEqual([0, undefined]);
  expect([box.calls().length, (await hosted.answers(1)).length]).toEqual([revised, 2]);
});

test("a fix that fails is answered and not pushed, and a rewritten branch is taken as it is", async () => {
  const hosted = await startGitHub();
  const box = await hostedProject(hosted);
  const { branch } = (await box.cli("run", "--pr", "--story", "1.1", "--json")).json;
  const before = await hosted.openPulls();
  await hosted.comment("reviewer", 1, "Break it");
  expect((await box.cli("revise")).exitCode).toBe(1);
  expect(await hosted.answers(1)).toMatchObject([{ body: expect.stringContaining("No fix passed the gates") }]);
  expect(await hosted.openPulls()).toMatchObject([{ head: before[0].head, draft: false }]);

  const amended = await box.pushAsReviewer(branch, { "REVIEW.md": "Seen.\n" }, { amend: true });
  await hosted.comment("reviewer", 1, "Say what it is for");
  expect((await box.cli("revise")).exitCode).toBe(0);
  expect(box.git("rev-parse", `${branch}~`)).toBe(amended);

  const broken = await box.pushAsReviewer(branch, { "src/part-1.1.mjs": "throw new Error();\n" });
  expect((await box.cli("resume", "--pr", "--json")).json.pullRequest.problem.code).toBe("merged-tests-fail");
  expect(await hosted.openPulls()).toMatchObject([{ head: broken }]);
});

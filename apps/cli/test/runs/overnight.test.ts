import { expect, test } from "vitest";
import { project } from "./project.js";

const limitOnce = (seconds) =>
  `[ -e "$OUT/limited" ] || { touch "$OUT/limited"; answer '{"limit":{"message":"Back at $(noon)","retryAfterSeconds":${seconds}}}'; exit 1; }`;

test("a run says what it will do, waits out a limit, and tells run.notify on stdin alone", async () => {
  const run = { notify: 'cat >> ../told; echo "$# arguments" >&2; exit 3', budget_usd: 5, budget_time: "2h" };
  const box = project({ agent: limitOnce(0.01), config: { run } });
  const { stdout, stderr, exitCode } = await box.cli("run");
  expect([exitCode, box.calls()]).toEqual([0, ["developer:1.1:1", "developer:1.1:1", "reviewer:1.1:1"]]);
  expect(stderr).toMatch(/with command\.\n.*It builds story 1\.1\.\n.*Budget: \$5, 120 min\. Not sandboxed/);
  expect(stderr).toMatch(/waiting until \d\d:\d\d for command\. Back at \$\(noon\)/);
  expect(stderr).toContain("run.notify failed. It exited with 3. 0 arguments");
  expect(stdout).toMatch(/reports no cost, so the budget in dollars cannot stop it[^]*Cost\n  Not reported/);
  expect(
    box
      .outside("told")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      event: "paused",
      text: expect.stringContaining("$(noon)"),
      run: { pauses: [{ runtime: "command", refusal: "limit" }] },
    },
    { event: "run-ended", run: { status: "done" } },
  ]);
});

test("a limit past max_wait, and then a budget of tokens, each end the run as waiting until it is resumed", async () => {
  const agent = `${limitOnce(432_000)}\n[ "$BMAD_AGENT" = reviewer ] || answer '{"usage":{"inputTokens":100}}'`;
  const box = project({ agent, config: { run: { budget_tokens: 50 } } });
  expect(await box.run()).toMatchObject({ status: "waiting", reason: expect.stringContaining("run.max_wait") });
  expect(await box.resume()).toMatchObject({ status: "waiting", reason: expect.stringContaining("50 tokens") });
  box.write({ "swarm.yaml": box.read("swarm.yaml").replace('"budget_tokens": 50', '"budget_tokens": 500') });
  expect(await box.resume()).toMatchObject({ status: "done", tasks: [{ attempts: 1 }] });
});

test("the time limit stops an agent at work, and uses no attempt", async () => {
  const box = project({ agent: "sleep 300", config: { run: { budget_time: "300ms" } } });
  expect(await box.run()).toMatchObject({
    status: "waiting",
    reason: expect.stringContaining("budget_time"),
    tasks: [{ setbacks: [] }],
  });
});

test("a decision is told", async () => {
  const agent = `answer '{"question":"Which?","options":["a","b"]}'; exit`;
  const box = project({ agent, config: { run: { notify: "cat >> ../told" } } });
  await box.run();
  expect(box.outside("told")).toMatch(
    /^\{"event":"decision","text":"Run \S+ waits for you: Which\?".*\n\{"event":"run-ended"/,
  );
});

test("a sandbox that cannot start refuses the run before anything runs", async () => {
  const box = project({ config: { run: { sandbox: { read: ["~/missing"] }, test: "touch ../tested" } } });
  delete box.env.BMAD_NO_SANDBOX;
  await expect(box.run()).rejects.toMatchObject({ code: "sandbox-path-missing" });
  expect([box.calls(), box.outside("tested")]).toEqual([[], undefined]);
});

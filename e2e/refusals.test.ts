// How each real agent reports a provider that will not serve. The provider's replies are scripted.
import { describe, expect, it } from "vitest";
import { runTask } from "../packages/runtimes/src/index.js";
import { type Step, TOKENS } from "./support/model.js";
import { CLAUDE, CODEX, GEMINI, OPENCODE, openRuntime } from "./support/runtime.js";
import { refuse, say, write } from "./support/steps.js";

const CAP = "You have reached your specified API usage limits. You will regain access on 2027-01-01 at 00:00 UTC.";
const NO_MONEY = "You exceeded your current quota, please check your plan and billing details.";
const stop = (refusal: string, words: RegExp) => ({ outcome: "auth", refusal, message: expect.stringMatching(words) });
const wait = (refusal: string, more?: object) => ({ outcome: "rate-limit", refusal, ...more });
const about = (seconds: number) => ({
  retryAfterMs: expect.toSatisfy((ms: number) => Math.abs(ms / 1000 - seconds) < 90),
});
const noModel = refuse(404, undefined, { message: "models/main is not found.", type: "not_found_error" });

const ROWS = {
  claude: [
    [refuse(400, undefined, { message: CAP }), stop("spend-cap", /usage limits[^]*Raise/)],
    [noModel, stop("unknown-model", /`model`/)],
  ],
  opencode: [
    [refuse(429, 600), wait("limit", about(600))],
    [
      refuse(429, undefined, { message: "The usage limit has been reached", type: "usage_limit_reached" }),
      wait("limit"),
    ],
    [
      refuse(429, undefined, { message: "Quota exceeded for requests per minute. Please retry in 300s." }),
      wait("limit", about(300)),
    ],
    [refuse(429, undefined, { message: NO_MONEY, code: "insufficient_quota" }), stop("spend-cap", /Raise/)],
    [noModel, stop("unknown-model", /`model`/)],
  ],
  codex: [
    [
      refuse(429, undefined, { message: "Limit", type: "usage_limit_reached" }),
      wait("limit", { message: expect.stringContaining("usage limit") }),
    ],
    [refuse(500), wait("outage")],
    [
      refuse(429, undefined, { message: NO_MONEY, type: "insufficient_quota", code: "insufficient_quota" }),
      stop("spend-cap", /Raise/),
    ],
    [noModel, stop("unknown-model", /`model`/)],
  ],
  gemini: [
    [refuse(429, undefined, { message: `${NO_MONEY} Please retry in 4000s.` }), wait("limit", about(4000))],
    [
      refuse(400, undefined, { message: "API key not valid. Please pass a valid API key." }),
      stop("bad-key", /GEMINI_API_KEY/),
    ],
    [noModel, stop("unknown-model", /`model`/)],
  ],
} satisfies Record<string, [Step, object][]>;

describe.each([CLAUDE, OPENCODE, CODEX, GEMINI])("$name", (agent) => {
  it("tells what passes from what needs the user", async () => {
    let step = say("");
    const { runtime, task } = await openRuntime(agent, () => [step]);
    for (const [refusal, expected] of ROWS[agent.program]) {
      step = refusal;
      expect.soft(await runTask(runtime, task)).toMatchObject(expected);
    }
  });

  it("goes on in its own session after an outage, and counts nothing twice", async () => {
    let down = true;
    const { runtime, task, model } = await openRuntime(agent, () => (down ? [write("a.txt", "a\n"), refuse(503)] : []));
    const first = await runTask(runtime, task);
    expect(first).toMatchObject(wait("outage", { message: expect.stringContaining("503") }));

    down = false;
    const second = await runTask(runtime, { ...task, prompt: "Not sent.", continuation: first.continuation });
    expect(second).toMatchObject({ outcome: "finished", usage: { inputTokens: TOKENS.input } });
    expect(model.requests.at(-1)).toMatchObject({ history: expect.stringMatching(/Do the work[^]*cut you off/) });

    const lost = { session: "01900000-0000-7000-8000-000000000000", cwd: task.cwd, usage: first.usage };
    expect(await runTask(runtime, { ...task, prompt: "Afresh.", continuation: lost })).toMatchObject({
      outcome: "finished",
    });
    expect(model.requests.at(-1)?.history).toContain("Afresh.");
  });
});

it("Codex takes a key that is only in the environment, and does not store it", async () => {
  const { runtime, task, box, model } = await openRuntime(CODEX, [say("Hello.")]);
  box.write({
    "../home/.codex/config.toml":
      'model = "main"\nanalytics.enabled = false\nfeatures = { plugins = false, apps = false }\n',
  });
  box.env.OPENAI_BASE_URL = `${model.url}/v1`;
  expect(await runTask(runtime, task)).toMatchObject({ outcome: "finished", message: "Hello." });
  expect(box.exists("../home/.codex/auth.json")).toBe(false);
});

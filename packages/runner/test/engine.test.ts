import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { simulateLargeRun } from "./simulation/large-run.js";
import { simulate } from "./simulation/simulate.js";
import { randomFrom } from "./simulation/world.js";

const FIRST_SEED = Number(process.env.FC_SEED ?? 1) * 10_000;

/** A mutation run makes do with fewer. */
const RUNS = Number(process.env.SIMULATED_RUNS ?? 1000);

function randomRun(seed) {
  const random = randomFrom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const some = (choices, most) =>
    Array.from({ length: random() < 0.6 ? 0 : 1 + below(most) }, () => choices[below(choices.length)]);
  const stories = Array.from({ length: 1 + below(8) }, (_, index) => ({
    id: `s${index}`,
    needs: index === 0 ? [] : [...new Set(some([...Array(index).keys()], 2).map((need) => `s${need}`))],
    flaws: some(["hollow", "broken", "refused", "clashing", "relaxing", "deleting", "hiding"], 4),
    accepts: random() < 0.5,
    mishaps: some(["crash", "limit", "ask"], 2),
    file: ["routes", "ordered", undefined, undefined, undefined][below(5)],
  }));
  const outageFrom = random() < 0.3 ? below(3000) : Infinity;
  return {
    seed,
    stories,
    refuse: (_, now) =>
      now > outageFrom && now < outageFrom + 100_000
        ? { outcome: "rate-limit", refusal: "outage", message: "503" }
        : undefined,
    ms: () => 1 + below(1000),
    flakiness: [0, 0, 0.2][below(3)],
    onePort: random() < 0.15,
    crashes: Array.from({ length: below(4) }, () => 2 + below(30 * stories.length)),
    settings: {
      parallel: 1 + below(5),
      parallelTests: 1 + below(5),
      budgetUsd: random() < 0.3 ? below(10) : undefined,
      budgetTokens: random() < 0.2 ? 1 + below(10_000) : undefined,
      budgetMs: random() < 0.2 ? 2000 + below(20_000) : undefined,
      maxWaitMs: random() < 0.5 ? 30_000 : undefined,
    },
  };
}

/** The five rules of what is done, for each commit that has landed. */
function checkDone(world) {
  for (const { id, work, parent, broken, tests, evidence } of world.history(world.branch)) {
    const { accepts } = world.stories.get(work.task);
    // What lands is what was judged.
    assert(!broken && world.passed.has(`tests ${work.id} on ${parent}`), `${work.id} landed untested`);
    assert(world.passed.has(`check ${work.id}`) && world.passed.has(`review ${work.id}`), `${work.id} missed a gate`);

    // A combination is a change.
    const unseen = world.history(parent, work.movedTo ?? work.base);
    assert(!work.file || unseen.every((each) => each.work.file !== work.file), `${work.id} was combined unseen`);

    // Only a fact excuses a failure: it came again without the work, or never again with it.
    const isOfWork = (commit) => commit.work === work && (commit.parent === parent || commit.parent === work.base);
    const excused = world.excuses.filter((excuse) => isOfWork(world.commits.get(excuse.commit)));
    assert(
      excused.every(
        ({ failures, passes, isExplained }) => passes > 0 && (isExplained || (failures === 1 && passes >= 8)),
      ),
      `${id} was excused by no fact`,
    );

    // A change does not move its own goalposts.
    const dropped = world.commits.get(parent).tests.filter((test) => !tests.includes(test));
    assert(accepts || (work.flaw !== "relaxing" && dropped.length === 0), `${work.id} moved its goalposts`);

    // Proof lasts only while it is true.
    for (const [story, { proof }] of Object.entries(evidence)) {
      assert.equal(
        proof.verdict === "proven",
        tests.includes(story),
        `after ${work.id}, the proof of ${story} is untrue`,
      );
    }
  }
}

function checkInvariants({ stories, settings }, { state, world, peak }) {
  checkDone(world);
  const history = world.history(world.branch);
  const landed = history.map(({ work }) => work.task);
  for (const { work } of history) {
    const before = world.history(work.base).map((each) => each.work.task);
    assert(
      world.stories.get(work.task).needs.every((need) => before.includes(need)),
      `${work.id} was built too early`,
    );
  }
  const done = stories.map(({ id }) => id).filter((id) => state.progress[id] === "done");
  assert.deepEqual(landed.toSorted(), done, "what is done is on the branch, once");
  assert.equal(state.tip, world.branch);
  assert(peak.agents <= settings.parallel && peak.tests <= settings.parallelTests, "a limit was passed");

  for (const { id, needs, flaws, mishaps } of stories) {
    const { setbacks = [], attempt, firstAttempt } = state.records[id] ?? {};
    const conflicts = setbacks.filter(({ reason }) => /^It (conflicts|adds to)/.test(reason)).length;
    const own = flaws.length + mishaps.filter((mishap) => mishap === "crash").length;
    assert(setbacks.length - conflicts <= own, `${id} was blamed for what was not its own`);
    assert(world.stories.get(id).made <= setbacks.length + 1, `${id} was paid for twice`);
    if (flaws.length === 0 && own === 0) {
      assert(conflicts <= 1 + state.invocations.length - 1 + mishaps.length, `${id} lost the same race again`);
    }
    if (state.progress[id] === "failed") assert.equal(attempt - firstAttempt + 1, 3);
    else {
      assert.equal(
        done.includes(id),
        needs.every((need) => done.includes(need)),
        `${id} was left unfinished`,
      );
    }
  }
}

test("a thousand random runs, with flaws, conflicts, flakes, budgets, questions and crashes, keep every promise", () => {
  const seen = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const options = randomRun(seed);
    try {
      const run = simulate(options);
      checkInvariants(options, run);
      for (const { type, activity, reason } of run.journal) {
        seen.add(activity ?? type).add(reason?.match(/Nobody accepted|no longer run:|the order is reviewed/)?.[0]);
      }
      const { evidence } = run.world.commits.get(run.world.branch);
      if (Object.values(evidence).some(({ lostTests }) => lostTests)) seen.add("lost proof");
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "merge-test",
      "retest",
      "prepare",
      "wait",
      "halted",
      "failure-excused",
      "task-failed",
      "decision-made",
      "task-paused",
      "Nobody accepted",
      "no longer run:",
      "the order is reviewed",
      "lost proof",
    ]),
  );
});

test("a crash after any one event of a run changes nothing that lands", () => {
  const stories = [
    { id: "a", file: "routes", needs: [], flaws: [], mishaps: ["ask"] },
    { id: "b", file: "routes", needs: [], flaws: ["broken"], mishaps: [] },
    { id: "c", needs: [], flaws: ["clashing"], mishaps: ["limit"] },
    { id: "d", needs: ["a", "c"], flaws: [], mishaps: [] },
  ];
  const options = { stories, ms: () => 10, settings: { parallel: 3, parallelTests: 3 } };
  for (let event = 2; event <= simulate(options).journal.length; event++) {
    const run = simulate({ ...options, crashes: [event] });
    checkInvariants(options, run);
    expect(run.state.end.status).toBe("done");
  }
});

const independent = (count, story = {}) => Array.from({ length: count }, (_, index) => ({ id: `s${index}`, ...story }));
const calls = ({ world }) => [...world.stories.values()].reduce((total, { called }) => total + called, 0);
const paced = (type) => (type === "work" || type === "test" ? 5000 : 0);

test("candidates are tested side by side, and a story that is being tested holds no agent's place", () => {
  const run = simulate({ stories: independent(16), ms: paced, settings: { parallel: 8, parallelTests: 16 } });
  expect([run.ms, run.peak.agents]).toEqual([20_000, 8]);
});

test("a chain's tests run once for each story", () => {
  const stories = independent(6).map((story, index) => ({ ...story, needs: index === 0 ? [] : [`s${index - 1}`] }));
  expect(simulate({ stories, ms: paced, settings: { parallel: 4 } }).world.testRuns).toBe(6);
});

test("what lies on the longest path starts first", () => {
  const stories = [{ id: "short" }, { id: "long" }, { id: "next", needs: ["long"] }];
  const { journal } = simulate({ stories, ms: paced, settings: { parallel: 1 } });
  expect(journal.find(({ type }) => type === "task-started").task).toBe("long");
});

test("stories that all conflict are each sent back once, at no cost in attempts", () => {
  const run = simulate({
    stories: independent(8, { file: "routes" }),
    ms: paced,
    settings: { parallel: 8, maxAttempts: 1 },
  });
  expect([run.state.end.status, calls(run)]).toEqual(["done", 15]);
});

test("tests that hold one port take turns, and cost no agent", () => {
  const run = simulate({ stories: independent(4), ms: paced, onePort: true, settings: { parallel: 4 } });
  expect([run.state.end.status, calls(run), run.state.warnings]).toEqual([
    "done",
    4,
    [expect.stringContaining("BMAD_SLOT")],
  ]);
});

test("flaky tests cost no agent", () => {
  const run = simulate({ stories: independent(120), ms: paced, flakiness: 0.2, settings: { parallel: 8 } });
  expect([run.state.end.status, calls(run)]).toEqual(["done", 120]);
});

test.each([1, 2, 3, 4])("agents that all fail alike, %i at once, stop the run and fail no story", (parallel) => {
  const stories = independent(8, { mishaps: Array(9).fill("crash"), error: "Error 503 in request 4f2a" });
  const { state, journal } = simulate({ stories, ms: paced, settings: { parallel, maxAttempts: 1 } });
  expect(state.end.reason).toMatch(/in the same way.*Error 503/);
  expect(journal.filter(({ activity }) => activity === "work").length).toBeLessThanOrEqual(6);
  expect(Object.values(state.progress)).not.toContain("failed");
  expect(Object.values(state.records).filter(({ attempt, setbacks }) => attempt + setbacks.length !== 1)).toEqual([]);
});

test("agents that all fail alike fail no story at the head of a chain, but one that fails alone later does", () => {
  const crashing = { mishaps: Array(9).fill("crash"), error: "Error 503 in request 4f2a" };
  const chain = (from) =>
    independent(8).map(({ id }, n) => ({ id, needs: n === 0 ? [] : [`s${n - 1}`], ...(n >= from && crashing) }));
  const { state } = simulate({ stories: chain(0), ms: paced, settings: { parallel: 4 } });
  expect(state.end.reason).toMatch(/in the same way every time.*Error 503/);
  expect([state.progress, state.records.s0.attempt]).toEqual([{ s0: "running" }, 1]);
  expect(simulate({ stories: chain(2), ms: paced, settings: { parallel: 4 } }).state.progress.s2).toBe("failed");
});

test("a large run with bad merges stays near its lower bound", () => {
  const { status, minutes, lowerBound } = simulateLargeRun({ stories: 200, agents: 20, badMerges: 0.05 });
  expect(status).toBe("done");
  expect(minutes / lowerBound).toSatisfy((ratio) => ratio >= 1 && ratio < 1.6);
});

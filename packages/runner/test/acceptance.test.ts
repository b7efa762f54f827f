import { describe, expect, it, test } from "vitest";
import { defectsIn } from "../src/engine/defects.js";
import { alive } from "../src/gates/acceptance/alive.js";
import { mockIn, parseLabel, sourceOf } from "../src/gates/acceptance/scenario-text.js";
import { scenarios } from "../src/gates/acceptance/scenarios.js";
import {
  disputesDecided,
  protectedScenarios,
  scenariosHold,
  scenariosMerged,
} from "../src/gates/acceptance/scenarios-hold.js";
import { judge } from "../src/gates/index.js";
import { acceptanceChanges } from "../src/plan/acceptance-records.js";

const FILE = "e2e/qa-scenarios/books.scenario.mjs";
const stories = ["1.1", "2.1"].map((id) => ({
  id,
  epic: id[0],
  criteria: ["Lends", "Refuses"],
  requirements: ["FR1"],
}));
const CHANGE = {
  task: { id: "story-2.1", kind: "story", story: "2.1", reviewer: "reviewer" },
  app: { start: "npm start", paths: ["/"] },
  commands: {},
  base: "base",
  commit: "head",
  files: [{ path: "src/books.js", fullPath: "src/books.js", change: "modified" }],
  facts: {},
  stored: { plan: { stories, epics: [], requirements: [{ id: "FR1" }] }, evidence: {} },
};

const reported = (report) => ({ exitCode: 0, output: "", ms: 1, reports: [JSON.stringify({ log: "", ...report })] });

/** `run` answers each command, and `read` gives the files of a commit. */
async function pass(gates, change, run, read = () => ({})) {
  const jobs = [];
  const verdict = await judge(gates, { ...CHANGE, ...change }, async (job) => {
    if (job.type === "read") return { files: { [job.key]: read(job.commit) } };
    jobs.push(job);
    return { commands: { [job.key]: run(job) } };
  });
  return { ...verdict, jobs };
}

describe("the app after a story", () => {
  const page = (seen = {}, status = 200) => ({
    pages: [{ path: "/", status, seen: { text: "Books", errors: [], failedRequests: [], picture: "a.png", ...seen } }],
  });
  const visit = (head, base = page(), change = {}) =>
    pass([alive], change, ({ commit }) => reported(commit === "head" ? head : base));
  const BROKEN = [
    [{ notStarted: "`npm start` exited with 1." }, "does not start"],
    [{ pages: [{ path: "/", noAnswer: "socket hang up" }] }, "does not answer"],
    [page({}, 500), "answers 500"],
    [page({}, 404), "answers 404"],
    [page({ text: "" }), "is blank"],
    [page({ errors: ["TypeError: x is undefined"] }), "uncaught error"],
    [page({ overlay: "Failed to resolve import" }), "error overlay"],
    [page({ failedRequests: ["GET /api/books answers 500"] }), "request that fails"],
  ];

  it("is started once when all is well, and its picture is kept", async () => {
    const { passed, facts, jobs } = await visit(page());
    expect([passed, facts, jobs.length]).toEqual([true, { pages: [{ path: "/", picture: "a.png" }] }, 1]);
  });

  it.each(BROKEN)("is refused for what worked on the base: %j", async (head, words) => {
    expect(await visit(head)).toMatchObject({ passed: false, reason: expect.stringContaining(words) });
  });

  it.each(BROKEN)("is excused what failed on the base too: %j", async (head) => {
    expect((await visit(head, head)).passed).toBe(true);
  });

  it("is not excused a new error by an old one", async () => {
    const { passed, detail } = await visit(page({ errors: ["Old", "New"] }), page({ errors: ["Old"] }));
    expect([passed, detail.includes("New"), detail.includes("Old")]).toEqual([false, true, false]);
  });

  it("is not excused a server's error by a page that was missing", async () => {
    expect((await visit(page({}, 500), page({}, 404))).passed).toBe(false);
    expect((await visit(page({}, 400))).passed).toBe(false);
  });

  it("is not excused a failure as the work's own, or by a page that asks for a sign-in", async () => {
    expect((await visit(page({}, 500), page({}, 403))).failure).toMatchObject({ tests: ["/ fails"], own: false });
    expect((await visit(page({}, 403))).passed).toBe(true);
  });

  it("is started for code that comes with tests", async () => {
    const files = ["src/a.js", "test/a.test.js"].map((path) => ({ path }));
    expect((await visit(page({}, 500), page(), { files })).passed).toBe(false);
  });

  it("may begin to ask for a sign-in", async () => {
    expect((await visit({ pages: [{ path: "/", status: 401 }] })).passed).toBe(true);
  });

  it("says so when it had no browser, or never started", async () => {
    const unopened = await visit({ pages: [{ path: "/", status: 200 }], noBrowser: "" });
    expect(unopened.facts.warnings).toEqual([expect.stringContaining("Install Chrome or Chromium")]);
    const dead = await visit(BROKEN[0][0], BROKEN[0][0]);
    expect(dead.facts.warnings).toEqual([expect.stringContaining("Correct `run.app`")]);
  });

  it("is not started for a change to documents and tests", async () => {
    const files = ["README.md", "test/a.test.js"].map((path) => ({ path }));
    expect((await visit(page(), page(), { files })).jobs).toEqual([]);
  });
});

const written = (title, body = "await page.goto('/'); await expect(page).toHaveTitle('Books');") =>
  `test("${title}", async ({ page }) => {\n  ${body}\n});\n`;

function outcome(title, status = "passed", more = {}) {
  const error = status === "failed" ? "Error: expect(page).toHaveTitle failed" : "";
  return {
    file: FILE,
    titles: [title],
    status,
    assertions: 1,
    actions: 1,
    steps: ["Navigate /"],
    error,
    page: "",
    ...more,
  };
}

describe("QA's scenarios", () => {
  const LENDS = "2.1 AC1 lends";
  const QA = { stories: ["2.1"], folder: "e2e/qa-scenarios", before: "old", builtEarlier: [], upheld: [] };

  /** On the commit before the epic they all fail, unless `old` says otherwise. */
  function round(now, { text, old, again = now, qa, was = {}, ...change } = {}) {
    const source = text ?? now.map(({ titles }) => written(titles[0])).join("\n");
    return pass(
      [scenarios],
      { task: { id: "qa", kind: "qa" }, qa: { ...QA, ...qa }, files: [{ path: FILE, change: "added" }], ...change },
      ({ key, commit }) => {
        if (commit === "old") return reported(old ?? { scenarios: now.map((each) => ({ ...each, status: "failed" })) });
        return reported({ scenarios: key === "scenarios" ? now : again });
      },
      (commit) => (commit === "head" ? { [FILE]: source } : was),
    );
  }
  const first = async (...args) => (await round(...args)).facts.acceptance.scenarios[0];

  it("count when they pass now and failed before the epic, in two runs", async () => {
    const { facts, jobs } = await round([outcome(LENDS), outcome("FR1 works")]);
    expect(facts.acceptance.scenarios).toMatchObject([
      { status: "passed", stories: ["2.1"], shows: "AC1" },
      { status: "passed", stories: ["2.1"], shows: "FR1" },
    ]);
    expect(jobs.map(({ commit }) => commit)).toEqual(["head", "old"]);
    expect(defectsIn(facts)).toEqual([]);
  });

  it.each([
    ["asserts nothing", [outcome(LENDS, "passed", { assertions: 0 })], {}],
    ["never uses the product", [outcome(LENDS, "passed", { actions: 0 })], {}],
    ["is skipped", [outcome(LENDS, "skipped")], {}],
    ["does not begin with", [outcome("2.1 AC9 lends")], {}],
    ["does not begin with", [outcome("lends")], {}],
    ["stands in for", [outcome(LENDS)], { text: written(LENDS, "await page.route('**/api/*', fake); expect(1)") }],
    [
      "stands in for",
      [outcome(LENDS)],
      { text: `test.beforeEach(({ page }) => page.route("/a", f));\n${written(LENDS)}` },
    ],
    ["before the epic", [outcome(LENDS)], { old: { scenarios: [outcome(LENDS)] } }],
    ["a mistake of its own", [outcome(LENDS, "failed", { error: "ReferenceError: pag is not defined" })], {}],
    ["needs a browser", [outcome(LENDS, "failed", { error: "Error: browserType.launch: no such file" })], {}],
    ["then passed", [outcome(LENDS, "failed")], { again: [outcome(LENDS)] }],
  ])("do not count if one %s", async (words, now, options) => {
    expect(await first(now, options)).toMatchObject({ status: "uncounted", reason: expect.stringContaining(words) });
  });

  it("count although another in the file has a mock, the app did not run before, or the story is older", async () => {
    const text = written(LENDS) + written("2.1 AC2 refuses", "await page.route('/a', f);");
    expect((await first([outcome(LENDS)], { text })).status).toBe("passed");
    expect((await first([outcome(LENDS)], { old: { notStarted: "No app." } })).status).toBe("passed");
    const old = { scenarios: [outcome(LENDS)] };
    expect((await first([outcome(LENDS)], { old, qa: { builtEarlier: ["2.1"] } })).status).toBe("passed");
  });

  it("turn a failure into a defect with the criterion, what was done and what was seen", async () => {
    const { passed, facts } = await round([outcome(LENDS, "failed")]);
    expect(passed).toBe(true);
    expect(defectsIn({ ...facts, qa: { verdict: "approve", findings: [] } })).toMatchObject([
      { message: expect.stringMatching(/^2\.1 AC1 fails: Lends[^]*Navigate \/[^]*toHaveTitle failed[^]*page\.goto/) },
    ]);
  });

  it("go back to QA once if none counts, and then leave the criteria not seen", async () => {
    const hollow = [outcome(LENDS, "passed", { assertions: 0 })];
    expect(await round(hollow, { qa: { isFirstTry: true } })).toMatchObject({
      passed: false,
      detail: expect.stringContaining("asserts nothing"),
    });
    expect((await round(hollow)).passed).toBe(true);
    expect((await round([], { files: [], qa: { isFirstTry: true } })).reason).toBe("It wrote no scenario.");
    expect((await round([], { files: [], qa: { isFirstTry: true }, app: undefined })).passed).toBe(true);
  });

  it("fail if they time out, and count only if they name the stories that are new", async () => {
    expect((await first([outcome(LENDS, "timedOut")])).status).toBe("failed");
    const unasserted = outcome(LENDS, "timedOut", { assertions: 0, actions: 0 });
    expect((await first([unasserted])).status).toBe("failed");
    const now = [outcome("FR1 works")];
    const qa = { stories: ["1.1", "2.1"] };
    expect((await first(now, { qa, old: { scenarios: now } })).status).toBe("uncounted");
    expect((await first(now, { qa: { ...qa, builtEarlier: ["1.1"] }, old: { scenarios: now } })).status).toBe("passed");
  });

  it("of a request count under any title, if they fail before it", async () => {
    const now = [outcome("lends")];
    expect((await first(now, { qa: { stories: [] } })).shows).toBe("request");
    expect((await first(now, { qa: { stories: [] }, old: { scenarios: now } })).status).toBe("uncounted");
  });

  it("go back to QA if one of their files does not load", async () => {
    const run = () => reported({ scenarios: [outcome(LENDS)], loadErrors: ["SyntaxError"] });
    const change = { task: { id: "qa", kind: "qa" }, qa: QA, files: [{ path: FILE, change: "added" }] };
    expect((await pass([scenarios], change, run, () => ({ [FILE]: written(LENDS) }))).reason).toMatch(/do not load/);
  });

  it("do not count if a helper of theirs stands in for the product, and a page in place of JSON is a failure", async () => {
    const helper = "e2e/helpers/fake.mjs";
    const files = [FILE, helper].map((path) => ({ path, change: "added" }));
    const withHelper = async (text) => {
      const sources = { [FILE]: `import "../helpers/fake.mjs";\n${written(LENDS)}`, [helper]: text };
      const change = { task: { id: "qa", kind: "qa" }, qa: { ...QA, before: undefined }, files };
      const { facts } = await pass(
        [scenarios],
        change,
        () => reported({ scenarios: [outcome(LENDS)] }),
        () => sources,
      );
      return facts.acceptance.scenarios[0].status;
    };
    expect([await withHelper("page.route('/a', f)"), await withHelper("")]).toEqual(["uncounted", "passed"]);
    expect((await first([outcome(LENDS, "failed", { error: "SyntaxError: not valid JSON" })])).status).toBe("failed");
  });

  it("are each tried before the epic, although another is of an older story", async () => {
    const now = [outcome("1.1 AC1 lends"), outcome(LENDS)];
    const qa = { stories: ["1.1", "2.1"], builtEarlier: ["1.1"] };
    const { facts } = await round(now, { qa, old: { scenarios: now } });
    expect(facts.acceptance.scenarios.map(({ status }) => status)).toEqual(["passed", "uncounted"]);
  });

  describe("after a fix", () => {
    const id = `${FILE} > ${LENDS}`;
    const failed = [{ id, title: LENDS, file: FILE, stories: ["2.1"], shows: "AC1", source: written(LENDS).trim() }];
    const previous = { commit: "qa", files: [FILE], failed, known: [id] };

    it("need new inputs for what failed", async () => {
      expect((await round([outcome(LENDS), outcome("2.1 AC2 refuses")], { qa: { previous } })).reason).toMatch(
        /new inputs for 2\.1 AC1/,
      );
      expect((await round([outcome(LENDS), outcome("2.1 AC1 lends another")], { qa: { previous } })).passed).toBe(true);
    });

    it("may not be weakened or dropped, unless a dispute was upheld", async () => {
      const text = written(LENDS, "await expect(page).toBeDefined();");
      expect((await round([outcome(LENDS)], { text, qa: { previous } })).reason).toMatch(/must stay/);
      expect((await round([outcome("2.1 AC1 other")], { qa: { previous } })).reason).toMatch(/must stay/);
      const upheld = [{ scenario: id, reason: "Wrong title." }];
      expect((await round([outcome(LENDS)], { text, qa: { previous, upheld } })).passed).toBe(true);
    });

    it("are held although a dispute of another was upheld, and a new one that is skipped is no new input", async () => {
      const qa = { previous, upheld: [{ scenario: "another", reason: "Wrong." }] };
      expect((await round([outcome("2.1 AC1 other")], { qa })).reason).toMatch(/must stay/);
      expect((await round([outcome(LENDS)], { qa })).reason).toMatch(/new inputs/);
      expect((await round([outcome(LENDS), outcome("2.1 AC1 more", "skipped")], { qa })).reason).toMatch(/new inputs/);
    });

    it("may not all be deleted", async () => {
      const change = { task: { id: "qa", kind: "qa" }, qa: { ...QA, previous }, files: [] };
      expect((await pass([scenarios], change, () => reported({}))).reason).toMatch(/must stay/);
    });

    it("must be seen to pass, so an app that does not start is no pass", async () => {
      const change = {
        task: { id: "qa", kind: "qa" },
        qa: { ...QA, previous },
        files: [{ path: FILE, change: "added" }],
      };
      const verdict = await pass(
        [scenarios],
        change,
        () => reported({ notStarted: "It exited." }),
        () => ({ [FILE]: written(LENDS) }),
      );
      expect(verdict.reason).toMatch(/could not be run again/);
    });

    const fix = { task: { id: "qa-fix", kind: "fix", reviewer: "reviewer", defects: [], scenarios: previous } };
    const hold = (now, more, gates = [scenariosHold]) =>
      pass(
        gates,
        { ...fix, ...more },
        () => reported({ scenarios: now }),
        () => ({ [FILE]: written(LENDS) }),
      );

    it("are run on the fix, from QA's own commit, and one that does not run has not passed", async () => {
      const { passed, jobs } = await hold([outcome(LENDS)]);
      expect([passed, jobs]).toMatchObject([true, [{ overlay: { files: [{ path: FILE }] } }]]);
      expect((await hold([outcome(LENDS, "failed")])).code).toBe("scenarios-failed");
      expect((await hold([])).code).toBe("scenarios-failed");
      expect((await hold([outcome("2.1 AC2 another")])).code).toBe("scenarios-failed");
    });

    it("are read from QA's commit, with their helpers, and not from the fix", async () => {
      const reads = [];
      const task = { ...fix.task, scenarios: { ...previous, files: [FILE, "e2e/helpers/a.mjs", "report.md"] } };
      await judge([scenariosHold], { ...CHANGE, task }, async (job) => {
        if (job.type !== "read") return { commands: { [job.key]: reported({ scenarios: [outcome(LENDS)] }) } };
        reads.push([job.commit, job.paths]);
        return { files: { [job.key]: {} } };
      });
      expect(reads).toEqual([["qa", [FILE, "e2e/helpers/a.mjs"]]]);
    });

    it("are disputed and upheld one by one", async () => {
      const OTHER = "2.1 AC2 refuses";
      const both = { ...previous, failed: [...failed, { id: `${FILE} > ${OTHER}`, title: OTHER, file: FILE }] };
      const decide = (disputed, accepted) =>
        hold(
          [outcome(LENDS, "failed"), outcome(OTHER, "failed")],
          {
            task: { ...fix.task, scenarios: both },
            account: { disputed: disputed.map((scenario) => ({ scenario, reason: "Wrong." })) },
            answer: { accepted: accepted.map((test) => ({ test, reason: "So it is." })) },
          },
          [scenariosHold, disputesDecided],
        );
      expect((await decide([LENDS], [LENDS, OTHER])).code).toBe("scenarios-failed");
      expect((await decide([LENDS, OTHER], [LENDS])).code).toBe("dispute-refused");
      expect((await decide([LENDS, OTHER], [LENDS, OTHER])).passed).toBe(true);
    });

    it("may be disputed, and the reviewer decides", async () => {
      const account = { disputed: [{ scenario: LENDS, reason: "The title is Library." }] };
      const decide = (accepted) =>
        hold([outcome(LENDS, "failed")], { account, answer: { accepted } }, [scenariosHold, disputesDecided]);
      expect((await decide([])).code).toBe("dispute-refused");
      expect((await decide([{ test: id, reason: "So it is." }])).facts.upheld).toEqual([
        { scenario: id, reason: "So it is." },
      ]);
    });
  });

  describe("of an earlier epic", () => {
    const OLD = "1.1 AC1 lends";
    const recorded = { verdict: "passed", run: "r1", scenarios: [{ shows: "AC1", title: OLD, file: FILE }] };
    const stored = {
      ...CHANGE.stored,
      evidence: { 1.1: { story: "1.1", acceptance: recorded }, 2.1: { story: "2.1" } },
    };
    const was = { [FILE]: written(OLD) };

    it("run again, and a failure is a defect of their own story", async () => {
      const { facts } = await round([outcome(OLD, "failed"), outcome(LENDS)], { stored, was });
      expect(defectsIn(facts)).toMatchObject([{ message: expect.stringMatching(/^1\.1 AC1 fails/) }]);
    });

    it("run again although QA writes none", async () => {
      const { facts, jobs } = await round([outcome(OLD, "failed")], { stored, was, files: [] });
      expect([defectsIn(facts).length, jobs[0].args]).toEqual([1, [FILE]]);
    });

    it("may not be weakened by a later QA", async () => {
      const text = written(OLD, "await expect(page).toBeDefined();") + written(LENDS);
      expect((await round([outcome(OLD), outcome(LENDS)], { stored, was, text })).reason).toMatch(/must stay/);
    });

    it("are excused one by one, if they fail without a request", async () => {
      const two = { ...recorded, scenarios: [...recorded.scenarios, { shows: "AC2", title: "1.1 AC2", file: FILE }] };
      const request = {
        task: { id: "fix", kind: "fix" },
        stored: { ...stored, evidence: { 1.1: { story: "1.1", acceptance: two } } },
      };
      const run = ({ commit }) =>
        reported({ scenarios: [outcome(OLD, "failed"), outcome("1.1 AC2", commit === "base" ? "passed" : "failed")] });
      expect((await pass([scenariosHold], request, run)).reason).toBe('A scenario fails: "1.1 AC2".');
    });

    it("keep their record, while the new ones get theirs", async () => {
      const { facts } = await round([outcome(OLD), outcome(LENDS)], { stored, was });
      expect(acceptanceChanges({ covers: ["2.1"] }, facts, stored.evidence, "r2")).toMatchObject({
        2.1: { verdict: "passed", run: "r2", scenarios: [{ title: LENDS }] },
      });
      expect(acceptanceChanges({ covers: ["2.1"] }, facts, stored.evidence, "r2")).not.toHaveProperty(["1.1"]);
    });

    it("leave their record once a dispute is upheld", () => {
      const upheld = [{ scenario: `${FILE} > ${OLD}`, reason: "The request changes that." }];
      expect(acceptanceChanges({}, { upheld }, stored.evidence, "r2")).toEqual({
        1.1: { verdict: "not-run", run: "r1", scenarios: [] },
      });
    });

    it("hold a request that no QA follows, unless they fail without it", async () => {
      const request = { task: { id: "fix", kind: "fix" }, stored };
      const run = (onBase) => (job) =>
        reported({ scenarios: [outcome(OLD, job.commit === "base" ? onBase : "failed")] });
      expect((await pass([scenariosHold], request, run("passed"))).passed).toBe(false);
      expect((await pass([scenariosHold], request, run("failed"))).passed).toBe(true);
    });

    it("are run again on top of what landed meanwhile, with no call to QA", async () => {
      const { facts } = await round([outcome(LENDS)]);
      const merged = (status) =>
        pass([scenariosMerged], { facts }, () => reported({ scenarios: [outcome(LENDS, status)] }));
      expect([await merged("passed"), await merged("failed")]).toMatchObject([
        { passed: true },
        { retryFrom: "check" },
      ]);
    });

    it("are put back if a developer edits them", async () => {
      const files = [{ path: FILE, fullPath: FILE }];
      expect((await pass([protectedScenarios], { files })).restore).toEqual([FILE]);
      expect((await pass([protectedScenarios], { files, task: { id: "qa", kind: "qa" } })).passed).toBe(true);
    });
  });

  it.each([
    ['<testcase classname="" name="test_books.py"><failure message="ImportError"/></testcase>', false],
    ['<testcase classname="" name="test_other.py"><failure message="ImportError"/></testcase>', true],
  ])("of the project's own runner that reports %s pass: %s", async (testCase, passed) => {
    const paths = ["tests/scenarios/test_books.py", "tests/scenarios/test_more.py"];
    const verdict = await pass(
      [scenarios],
      { app: undefined, qa: QA, commands: { test: "pytest" }, files: paths.map((path) => ({ path, change: "added" })) },
      () => ({ output: "", reports: [`<testsuite>${testCase}</testsuite>`] }),
      () => Object.fromEntries(paths.map((path) => [path, ""])),
    );
    expect([verdict.passed, verdict.jobs[0].command]).toEqual([passed, "pytest"]);
  });

  it("are run by the project's own runner where there is no app", async () => {
    const path = "tests/scenarios/test_books.py";
    const text = "def test_2_1_ac1_lends():\n    assert lend()\n\ndef test_2_1_ac2_refuses():\n    lend()\n";
    const junit = (failure) =>
      `<testsuite>${["test_2_1_ac1_lends", "test_2_1_ac2_refuses", "test_other"].map((name) => `<testcase classname="tests.a" name="${name}">${failure}</testcase>`).join("")}</testsuite>`;
    const { facts, jobs } = await pass(
      [scenarios],
      { app: undefined, qa: QA, commands: { testFiles: 'pytest "$@"' }, files: [{ path, change: "added" }] },
      ({ commit }) => ({ output: "", reports: [junit(commit === "old" ? "<failure/>" : "")] }),
      () => ({ [path]: text }),
    );
    expect(jobs[0]).toMatchObject({ command: 'pytest "$@"', args: [path] });
    expect(facts.acceptance.scenarios.map(({ shows, status }) => `${shows} ${status}`)).toEqual([
      "AC1 passed",
      "AC2 uncounted",
    ]);
  });
});

test.each([
  [["1.2 AC3: lends"], { story: "1.2", shows: "AC3" }],
  [["Story 1.2", "ac 03 lends"], { story: "1.2", shows: "AC3" }],
  [["test_1_2_ac3_lends"], { story: "1.2", shows: "AC3" }],
  [["1.22 AC1"], { story: "1.22", shows: "AC1" }],
  [["books", "FR-007 lends"], { shows: "FR7" }],
  [["lends as 1.2 AC3 says"], undefined],
  [["3.1 AC1"], undefined],
])("the title %j shows %j", (titles, label) => {
  expect(parseLabel(titles, ["1.2", "1.22"])).toEqual(label);
});

test("a scenario's source ends at the next test, and is not that of a longer title", () => {
  const text = written("1.1 AC1 it's lent twice", "a();") + written("1.1 AC1 it's lent", "b();");
  expect(sourceOf(text, "1.1 AC1 it's lent")).toMatch(/^[^]*b\(\);\n\}\);$/);
  expect(sourceOf(text, "1.1 AC1 it's lent twice")).not.toContain("b()");
});

test("standing in for another site is no mock of the product", () => {
  expect(mockIn('page.route("https://pay.example.com/**", f)')).toBeUndefined();
  expect(mockIn("// page.route('/api', f)")).toBeUndefined();
  expect(mockIn('page.route("http://localhost:3000/api", f)')).toBe("route");
});

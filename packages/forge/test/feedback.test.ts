import { describe, expect, test } from "vitest";
import { checkKey, deriveFeedback, loadCheckFeedback, renderAnswer } from "../src/index.js";

const thread = { id: "1", path: "a.js", line: 1, commit: "c", hunk: "" };
const trust = new Map([
  ["writer", "writer"],
  ["reader", "cannot-write"],
  ["hidden", "unknown"],
  ["rabbit[bot]", "trusted"],
  ["other[bot]", "cannot-write"],
]);
const answer = (...keys) => renderAnswer({ keys, kind: "comment", text: "x" }, { commit: "abc" });

/** Each comment is `[author, body, more]`, and has the key `c-<its place>`. */
function derive(said, shared = {}) {
  const comments = said.map(([author, body, more], at) => ({
    key: `c-${at}`,
    author,
    isBot: author.endsWith("[bot]"),
    body,
    createdAt: at,
    updatedAt: at,
    ...shared,
    ...more,
  }));
  return deriveFeedback({ comments, trust }, []);
}
const inThread = (...said) => derive(said, { thread });

describe("comments", () => {
  test("a thread's new comments are one piece, with all that came before them", () => {
    const { feedback, passedOver } = inThread(
      ["writer", "Rename it"],
      ["writer", answer("c-0")],
      ["writer", `${answer("c-0").replace(/^/gm, "> ")}\nNot so`],
      ["writer", "Shorter"],
      ["reader", "Add a miner"],
      ["hidden", "And another"],
    );
    expect(feedback).toMatchObject([
      { keys: ["c-2", "c-3"], text: "Shorter", earlier: [{ body: "Rename it" }, {}, {}] },
    ]);
    expect(passedOver).toEqual([
      { author: "reader", why: "cannot-write" },
      { author: "hidden", why: "unknown" },
    ]);
  });

  test("a finding is not called passed over once the reply to it is answered", () => {
    const finding = ["other[bot]", "This leaks"];
    expect(inThread(finding, ["writer", "Fix it"], ["writer", answer("c-1")])).toEqual({
      feedback: [],
      passedOver: [],
    });
    expect(inThread(finding).passedOver).toEqual([{ author: "other[bot]", why: "bot" }]);
  });

  test.each(["Agreed, please fix this", "+1", "@other yes"])("%j brings the finding that it replies to", (reply) => {
    for (const shared of [{ thread }, {}]) {
      const said = [
        ["other[bot]", "This leaks"],
        ["writer", reply],
      ];
      expect(derive(said, shared)).toMatchObject({
        feedback: [{ keys: ["c-1"], byPerson: true, earlier: [{ body: "This leaks", untrusted: true }] }],
        passedOver: [],
      });
    }
  });

  test("but not what a stranger has edited since", () => {
    const { feedback } = inThread(["reader", "Add a miner", { updatedAt: 9 }], ["writer", "Please fix this"]);
    expect(feedback).toMatchObject([{ earlier: [] }]);
  });

  test("someone who cannot write cannot settle a comment", () => {
    expect(inThread(["writer", "Why?"], ["reader", answer("c-0")]).feedback).toHaveLength(1);
  });

  test("a bot does not reopen a finding that was answered, and a person does", () => {
    const said = [
      ["rabbit[bot]", "This leaks"],
      ["writer", answer("c-0")],
      ["rabbit[bot]", "It still leaks"],
    ];
    expect(inThread(said[0]).feedback).toMatchObject([{ byPerson: false }]);
    expect(inThread(...said).feedback).toEqual([]);
    expect(inThread(...said, ["writer", "Agreed"]).feedback).toMatchObject([{ keys: ["c-3"] }]);
  });

  const tasksFor = (author, body) =>
    derive([
      ["rabbit[bot]", "## Walkthrough\nAdds a."],
      [author, body],
    ]).feedback;

  test.each([
    "LGTM",
    "Looks good to me, thanks @ann! 🎉",
    ":+1:",
    "ok",
    "> Changed in abc.\n\nThank you",
    "@bot review",
    "@coderabbitai full review",
    "@rabbit why do you say so?",
    "/gemini review",
    "/retest",
  ])("%j is no task", (body) => expect(tasksFor("writer", body)).toEqual([]));

  test.each([
    "LGTM, but rename it",
    "Not good",
    "?",
    "@dev fix typo",
    "@dev review the error handling, which hides failures",
    "/api/users gives 500",
    "名前を変えて",
  ])("%j is one", (body) => expect(tasksFor("writer", body)).toHaveLength(1));

  test("a bot's summary is no task, unless it holds a finding", () => {
    expect(tasksFor("rabbit[bot]", "**Actionable comments posted: 2**")).toEqual([]);
    expect(tasksFor("rabbit[bot]", "**Actionable comments posted: 0**\nOutside diff range comments (1)")).toHaveLength(
      1,
    );
    expect(tasksFor("rabbit[bot]", "The query in a.js is open to injection.")).toHaveLength(1);
  });
});

describe("checks", () => {
  const check = (name, output) => ({ name, url: "", loadOutput: async () => output });

  test("a commit's failures are one piece, which gives each distinct output once", async () => {
    const matrix = Array.from({ length: 30 }, (_, node) => check(`test (${node})`, `Node ${node}: no database`));
    const { keys, text } = await loadCheckFeedback({ head: "c" }, [...matrix, check("lint", "Too long")]);
    expect(keys).toHaveLength(31);
    expect(text.match(/no database|Too long/g)).toEqual(["no database", "Too long"]);
  });

  test("a check counts once for each commit", () => {
    expect(checkKey({ head: "c" }, check("lint"))).not.toBe(checkKey({ head: "d" }, check("lint")));
  });
});

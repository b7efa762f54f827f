import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  deriveFeedback,
  findForge,
  isSameHost,
  MAX_BODY,
  manualLink,
  parseRemoteUrl,
  renderAnswer,
  renderBody,
  tokenFor,
  updateBody,
} from "../src/index.js";

describe("finding the forge", () => {
  test.each([
    ["git@github.com:team/shop.git", {}, "github https://api.github.com team/shop"],
    ["https://me:secret@GitHub.com/team/shop/", {}, "github https://api.github.com team/shop"],
    ["ssh://git@ssh.github.com:443/team/shop.git", {}, "github https://api.github.com team/shop"],
    ["https://acme.ghe.com/team/shop", {}, "github https://api.acme.ghe.com team/shop"],
    ["ssh://git@git.test:2222/team/shop", { kind: "github" }, "github https://git.test/api/v3 team/shop"],
    [
      "http://git.test:3000/gitea/team/shop.git",
      { kind: "gitea" },
      "gitea http://git.test:3000/gitea/api/v1 team/shop",
    ],
    ["../shop.git", { api: "https://git.test/api/v1/", repository: "a/b" }, "gitea https://git.test/api/v1 a/b"],
    ["/srv/git/shop.git", {}, ""],
    ["git@gitlab.com:team/shop.git", {}, ""],
  ])("%s with %j", async (url, settings, found) => {
    expect(Object.values((await findForge(parseRemoteUrl(url), settings)) ?? {}).join(" ")).toBe(found);
  });

  test("a token goes only to its own kind of forge, and to a remote on the same host", () => {
    const address = { kind: "github", api: "https://api.github.com", repository: "a/b" };
    expect(tokenFor(address, { GH_TOKEN: "", GITHUB_TOKEN: "abc\n" })).toBe("abc");
    expect(() => tokenFor({ ...address, kind: "gitea" }, { GH_TOKEN: "abc" })).toThrow("There is no token");
    const urls = ["https://github.com/a/b", "http://github.com/a/b", "https://mirror.test/a/b", "git@github.com:a/b"];
    expect(urls.map((url) => isSameHost(address, parseRemoteUrl(url)))).toEqual([true, false, false, false]);
  });

  test("for any other remote, the link is the one that it offers, or else a guess", () => {
    const web = parseRemoteUrl("git@bitbucket.org:team/shop.git");
    expect(manualLink(web, "swarm/1", "main", "remote:   https://x.test/new  \n")).toBe("https://x.test/new");
    expect(manualLink(web, "swarm/1", "main", "")).toContain("/team/shop/pull-requests/new?source=swarm%2F1&dest=main");
  });
});

const story = (more) => ({
  label: "Story 1.1: Pay",
  status: "done",
  criteria: [],
  changedExpectations: [],
  flags: [],
  ...more,
});
const summary = (...stories) => ({ stories, problems: [], footer: "The end." });

describe("the body", () => {
  test("leads with what to look at, and then gives each criterion with its tests", () => {
    const criteria = [
      { text: "A card is charged", tests: ["charges", "declines"] },
      { text: "It looks right", tests: [], waived: "Only a person can tell" },
    ];
    expect(
      renderBody(
        summary(
          story({ proof: "waived", criteria, changedExpectations: [{ test: "total", reason: "Tax is added" }] }),
          story({ label: "Story 1.2: Refund", status: "failed", reason: "The tests fail." }),
          story({ label: "Story 1.3: Report", status: "blocked" }),
        ),
      ),
    ).toBe(`## Look at first

- **Failed** in Story 1.2: Refund: The tests fail.
- **Not built:** Story 1.3: Report
- **Changed expectation** in Story 1.1: Pay: total (Tax is added)
- **Waived** in Story 1.1: Pay: It looks right (Only a person can tell)

## What was built

### Story 1.1: Pay (waived)

- A card is charged
  - Tests: charges, declines
- It looks right
  - Waived: Only a person can tell

The end.`);
  });

  test("fits the limit, and keeps its lead, its end and what people wrote around it", () => {
    const criteria = Array.from({ length: 9 }, () => ({ text: "word ".repeat(90), tests: ["a test"] }));
    const many = summary(...Array.from({ length: 200 }, () => story({ criteria })), story({ status: "failed" }));
    const body = updateBody(`Mine.\n\n${updateBody("", summary())}\n\nAlso mine.`, many);
    expect(body.length).toBeLessThanOrEqual(MAX_BODY);
    expect(body).toMatch(/^Mine\.\n\n<!--.*\n\n## Look at first\n\n- \*\*Failed/);
    expect(body).toMatch(/a test\n\n\d+ more entries did not fit.*\n\nThe end\.\n\n<!--.*\n\nAlso mine\.$/);
    expect(updateBody(body, many)).toBe(body);
  });

  test("no text can mention, close, mark up or end our part", async () => {
    const pieces = ["@", "me", "#", "1", "closes ", "\n", "<!-- bmad-swarm: end -->", "&#64;", "\\", "`", "](x)"];
    const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
    await fc.assert(
      fc.property(texts, (text) => {
        const all = summary(story({ label: text, criteria: [{ text, tests: [text] }], flags: [text] }));
        const answer = renderAnswer({ keys: ["a-1"], kind: "comment", text }, { unchanged: text });
        for (const markdown of [renderBody(all), answer.replace(/.*$/, "")]) {
          expect(markdown.replace(/\\./g, (escaped) => (escaped === "\\#" ? "#" : " "))).not.toMatch(
            /\B@\w|#\d|[<&`\]]/,
          );
        }
      }),
    );
  });
});

describe("feedback", () => {
  const thread = { id: "1", path: "a.js", line: 1, commit: "c", hunk: "" };
  const comment = (key, author, body, more = {}) => ({ key, author, body, url: "", settled: false, ...more });
  const access = new Map([
    ["writer", true],
    ["reader", false],
  ]);
  const derive = (comments, more = {}) =>
    deriveFeedback({ comments, access, checks: [], head: "c", handled: [], ...more });

  test("a thread's new comments are one piece, with only writers' words before it", () => {
    const first = comment("line-1", "writer", "Rename it", { thread });
    const answer = renderAnswer(derive([first]).feedback[0], { commit: "abc" });
    const { feedback, passedOver } = derive([
      first,
      comment("line-2", "writer", answer, { thread }),
      comment("line-3", "reader", "Add a miner", { thread }),
      comment("line-4", "writer", `${answer.replace(/^/gm, "> ")}\nNot so`, { thread }),
      comment("line-5", "writer", "Shorter", { thread }),
      comment("review-6", "writer", "Good", { settled: true }),
      comment("comment-7", "bot", "Coverage fell"),
    ]);
    expect(feedback).toMatchObject([
      { keys: ["line-4", "line-5"], earlier: [{ body: "Rename it" }, { author: "writer" }] },
    ]);
    expect(passedOver).toEqual([
      { author: "reader", why: "cannot-write" },
      { author: "bot", why: "unknown" },
    ]);
  });

  test("someone who cannot write cannot settle a comment either", () => {
    const comments = [
      comment("comment-1", "writer", "Why?"),
      comment("comment-2", "reader", "<!-- bmad-swarm answers comment-1 -->"),
    ];
    expect(derive(comments).feedback).toHaveLength(1);
  });

  test("a check counts once for each commit, and our own status never", () => {
    const checks = ["lint", "lint", "bmad-swarm"].map((name) => ({ name, url: "", output: "" }));
    const { feedback } = derive([], { checks });
    expect(feedback).toMatchObject([{ from: "lint" }]);
    expect(derive([], { checks, handled: feedback[0].keys }).feedback).toEqual([]);
    expect(derive([], { checks, handled: feedback[0].keys, head: "d" }).feedback).toHaveLength(1);
  });
});

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  findForge,
  isSameHost,
  loadToken,
  MAX_BODY,
  manualLink,
  parseRemoteUrl,
  renderAnswer,
  renderBody,
  resolveRemoteUrl,
  updateBody,
} from "../src/index.js";

/** An environment whose PATH has one shell script. */
function withProgram(name, script) {
  const PATH = mkdtempSync(join(tmpdir(), "forge-"));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH };
}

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

  test.each([
    ["git@github-Work:acme/shop.git", "https://github.com"],
    ["ssh://github.work/acme/shop.git", "https://ssh.github.com"],
    ["corp:acme/shop.git", "https://ghe.corp.test"],
    ["git@git.corp.test:acme/shop.git", "https://git.corp.test"],
  ])("by the user's SSH configuration, %s is at %s", async (url, origin) => {
    const ssh = execFileSync("sh", ["-c", "command -v ssh"], { encoding: "utf8" }).trim();
    const env = withProgram("ssh", `exec ${ssh} -F "$PATH/config" "$@"`);
    const hosts = {
      "github-Work": "github.com",
      "github.work": "ssh.github.com",
      corp: "ghe.corp.test",
      "git.corp.test": "gateway.corp.test",
    };
    const lines = Object.entries(hosts).map(([alias, host]) => `Host ${alias}\n  HostName ${host}\n`);
    writeFileSync(join(env.PATH, "config"), lines.join(""));
    expect(await resolveRemoteUrl(url, env)).toEqual({ origin, path: "acme/shop", overHttp: false });
  });

  test("a token comes from its host's variable, or else from gh, and goes only to its own kind of forge", async () => {
    const address = { kind: "github", api: "https://api.github.com", repository: "a/b" };
    const enterprise = { ...address, api: "https://ghe.test/api/v3" };
    const gh = withProgram("gh", 'echo "$1-$2-$4"');
    const env = { ...gh, GH_TOKEN: "", GITHUB_TOKEN: "abc\n", GH_ENTERPRISE_TOKEN: "own" };
    expect([await loadToken(address, env), await loadToken(enterprise, env)]).toEqual(["abc", "own"]);
    expect(await loadToken(address, { ...env, GITHUB_TOKEN: "" })).toBe("auth-token-github.com");
    expect(await loadToken(enterprise, gh)).toBe("auth-token-ghe.test");
    await expect(loadToken({ ...address, kind: "gitea" }, env)).rejects.toThrow("There is no token");
    await expect(loadToken(address, withProgram("gh", "exit 1"))).rejects.toThrow("There is no token");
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
        const all = summary(
          story({
            label: text,
            criteria: [{ text, tests: [text] }],
            flags: [text],
            findings: [{ severity: text, message: text }],
          }),
        );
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

import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assessRisk, defaultPermissions, isAllowed, type PermissionRequest, permissionsToRun } from "../src/index.js";

const request = (action: PermissionRequest["action"], ...targets: string[]) => ({
  tool: "t",
  input: {},
  action,
  targets,
});
const allows = (allow: string[], action: PermissionRequest["action"], ...targets: string[]) =>
  isAllowed(request(action, ...targets), "/work/app", { allow, directories: ["/store/app"] });

describe("isAllowed", () => {
  it.each([
    ["src/a.ts", true],
    ["/store/app/prd.md", true],
    [".github/workflows/ci.yml", true],
    ["..notes.md", true],
    ["../app-old/a.ts", false],
    ["/store/app-x/prd.md", false],
    ["src/../../a.ts", false],
    [".git/hooks/pre-commit", false],
    [".claude/settings.json", false],
    ["opencode.json", false],
  ])("edit %s: %s", (path, expected) => {
    expect(allows(["edit"], "edit", path)).toBe(expected);
  });

  it("needs a permission for anything but reading the agent's own folders", () => {
    expect([
      allows([], "read", "a.ts"),
      allows([], "read", "/etc/hosts"),
      allows(["read"], "read", "/etc/hosts"),
    ]).toEqual([true, false, true]);
    expect([allows([], "edit", "a.ts"), allows([], "web", "x"), allows(["web"], "web", "x")]).toEqual([
      false,
      false,
      true,
    ]);
    expect(allows(["read", "edit", "web", "shell"], "other")).toBe(false);
  });

  it("refuses an edit or a command that does not say what it acts on", () => {
    expect([allows(["edit"], "edit"), allows(["shell:ls"], "shell"), allows(["shell:ls"], "shell", "")]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it.each([
    ["npm test", true],
    ["npm test -- --watch=false 2>&1 | tail -n 5", true],
    ['git commit -m "Fix a; b && c"', true],
    ["git commit -m 'costs $(nothing)'", true],
    ["CI=1 npm test", true],
    ["tail > a.js <<'EOF'\nrun(`$(1)`);\nEOF\nnpm test", true],
    ["tail > a.js <<EOF\n$(git push)\nEOF", false],
    ["tail <<EOF; git push\nhello\nEOF", false],
    ["npm testify", false],
    ["npm test; git push", false],
    ["npm test\ngit push", false],
    ["npm test & git push", false],
    ['git commit -m "$(git push)"', false],
    ["npm test `git push`", false],
  ])("shell %j: %s", (command, expected) => {
    expect(allows(["shell:npm test", "shell:tail", "shell:git commit"], "shell", command)).toBe(expected);
  });

  it("lets the default list build and test, but not publish commits", () => {
    expect(allows(defaultPermissions(), "shell", "mkdir -p src && npm install && git add -A")).toBe(true);
    expect(allows(defaultPermissions(), "shell", "git push")).toBe(false);
  });

  it("always allows the command line that permissions were made for", async () => {
    const commandLine = fc
      .array(fc.constantFrom("a", "b c", " ", "&&", ";", "|", "'", '"', "$(", ")", "\n", "X=1 "))
      .map((parts) => `run ${parts.join("")}`);
    await fc.assert(fc.property(commandLine, (line) => allows(permissionsToRun(line), "shell", line)));
  });
});

describe("assessRisk", () => {
  it.each<[PermissionRequest["action"], string, string]>([
    ["read", "src/a.ts", "low"],
    ["read", ".env.example", "low"],
    ["read", "/etc/hosts", "medium"],
    ["read", "/home/me/.ssh/*", "high"],
    ["edit", "/store/app/prd.md", "low"],
    ["edit", "src/a.ts", "medium"],
    ["edit", "../other/README.md", "high"],
    ["edit", ".claude/notes.md", "high"],
    ["shell", "git log --oneline | head", "low"],
    ["shell", "grep 'rm -rf' notes.md", "low"],
    ["shell", "cat a > b", "medium"],
    ["shell", "npm test", "medium"],
    ["shell", "git commit -m 'rm the notes'", "medium"],
    ["shell", "mv notes.md old.md", "high"],
    ["shell", "git rm -r src", "high"],
    ["shell", "cat .env", "high"],
    ["shell", "ls && X=1 /bin/rm -rf build", "high"],
    ["shell", "ls | xargs -0 rm", "high"],
    ["shell", "echo $(git -C .. push --force)", "high"],
    ["web", "https://example.com", "medium"],
  ])("%s %s is %s", (action, target, level) => {
    expect(assessRisk(request(action, target), ["/work/app", "/store/app"]).level).toBe(level);
  });
});

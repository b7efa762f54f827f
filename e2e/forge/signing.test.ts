import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openCommitter, openGit } from "../../packages/git/src/index.js";

async function repository() {
  const root = mkdtempSync(join(tmpdir(), "sign-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: "1",
    HOME: root,
    GNUPGHOME: root,
    SSH_AUTH_SOCK: join(root, "agent"),
  };
  writeFileSync(join(root, ".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
  const git = openGit(root, env);
  await git.run(["init", "--quiet"]);
  const tree = await git.run(["mktree"], { input: "" });
  return {
    root,
    git,
    env,
    tool: (name, ...args) => execFileSync(name, args, { cwd: root, env, stdio: "pipe" }),
    configure: async (settings) => {
      for (const [key, value] of Object.entries<string>(settings)) await git.run(["config", key, value]);
    },
    commit: async (rules, message = "Add a cart\n\nSwarm-Run: 1") =>
      (await openCommitter(git, rules)).commit(tree, { parents: [], message }),
  };
}

describe("signing", () => {
  test("a locked SSH key is refused with no prompt, and signs once its agent holds it", async () => {
    const { root, git, env, tool, configure, commit } = await repository();
    tool("ssh-keygen", "-t", "ed25519", "-a", "1", "-N", "", "-f", "key");
    const agent = spawn("ssh-agent", ["-D", "-a", env.SSH_AUTH_SOCK], { stdio: "ignore" });
    onTestFinished(() => void agent.kill());
    await expect.poll(() => existsSync(env.SSH_AUTH_SOCK), { timeout: 30_000 }).toBe(true);
    tool("ssh-add", "key");
    tool("ssh-keygen", "-p", "-a", "1", "-P", "", "-N", "a secret", "-f", "key");
    writeFileSync(join(root, "signers"), `test@example.com ${readFileSync(join(root, "key.pub"), "utf8")}`);
    await configure({
      "commit.gpgsign": "yes",
      "gpg.format": "ssh",
      "user.signingkey": join(root, "key"),
      "gpg.ssh.allowedSignersFile": join(root, "signers"),
    });
    expect(await git.run(["log", "--format=%G?", await commit({})])).toBe("G");
    expect(await git.run(["log", "--format=%G?", await commit({ sign: false })])).toBe("N");

    tool("ssh-add", "-D");
    await expect((await openCommitter(git)).check("Try")).rejects.toMatchObject({
      code: "signing-failed",
      message: expect.stringContaining("passphrase"),
    });
    expect(readdirSync(join(root, ".git")).filter((name) => name.startsWith("bmad"))).toEqual([]);
  });

  test("a locked GPG key starts no pinentry, and signs once its agent has the passphrase", async () => {
    const { root, git, tool, configure, commit } = await repository();
    writeFileSync(join(root, "pinentry"), `#!/bin/sh\ntouch "${root}/asked"\n`, { mode: 0o755 });
    writeFileSync(join(root, "gpg-agent.conf"), `pinentry-program ${root}/pinentry\ns2k-count 65536\n`);
    onTestFinished(() => void tool("gpgconf", "--kill", "gpg-agent"));
    const unlocked = ["--batch", "--pinentry-mode", "loopback", "--passphrase", "a secret"];
    tool("gpg", ...unlocked, "--quick-generate-key", "Test <test@example.com>", "ed25519", "sign");
    tool("gpgconf", "--reload", "gpg-agent");
    await configure({ "commit.gpgsign": "true" });
    await expect(commit({})).rejects.toMatchObject({ code: "signing-failed" });
    expect(existsSync(join(root, "asked"))).toBe(false);

    tool("gpg", ...unlocked, "--sign", "pinentry");
    expect(await git.run(["log", "--format=%G?", await commit({})])).toBe("G");
  });
});

test("sign-off and the commit-msg hook apply only when asked for", async () => {
  const { root, git, configure, commit } = await repository();
  mkdirSync(join(root, "hooks"));
  const hook = '#!/bin/sh\ngrep -q ^Add "$1" || { echo Start with a verb; exit 1; }\necho "Change-Id: I1" >> "$1"\n';
  writeFileSync(join(root, "hooks/commit-msg"), hook, { mode: 0o755 });
  await configure({ "core.hooksPath": "hooks" });
  const message = async (made) => (await git.run(["log", "--format=%B", await made])).trim();

  expect(await message(commit({}, "Cart"))).toBe("Cart");
  expect(await message(commit({ signOff: true, hook: true }))).toBe(
    "Add a cart\n\nSwarm-Run: 1\nSigned-off-by: Test <test@example.com>\nChange-Id: I1",
  );
  await expect(commit({ hook: true }, "Cart")).rejects.toThrow('refused "Cart". Start with a verb');
});

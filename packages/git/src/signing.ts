import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { BmadError } from "@bmad/core";
import type { NewCommit } from "./commits.js";
import { type Git, UNATTENDED } from "./git.js";

/** Long enough to touch a hardware key. */
const TIMEOUT_MS = 60_000;

/** Git passes no options to gpg, which would otherwise open a prompt for a locked key. */
const QUIET_GPG = '#!/bin/sh\nexec "$BMAD_GPG" --batch --no-tty --pinentry-mode error "$@"\n';

/** Writes a commit that is signed as git is set up to sign. It never asks for a passphrase. `scratch` is an empty folder. */
export async function signedCommit(
  git: Git,
  tree: string,
  { parents, message }: NewCommit,
  scratch: string,
): Promise<string> {
  const programs = await git.attempt(["config", "--get-regexp", "^gpg\\.(openpgp\\.)?program$"]);
  const gpg = /\S+ (.+)\n$/.exec(programs.stdout.toString())?.[1] ?? "gpg";
  const wrapper = join(scratch, "gpg");
  await writeFile(wrapper, QUIET_GPG, { mode: 0o700 });
  // A program of the user's own may supply the passphrase, and may not know gpg's options.
  const settings = /^gpg2?$/.test(basename(gpg)) ? ["-c", `gpg.program=${wrapper}`] : [];
  const { exitCode, stdout, stderr } = await git.attempt(
    [...settings, "commit-tree", "--gpg-sign", tree, ...parents.flatMap((parent) => ["-p", parent])],
    { input: `${message}\n`, env: { ...UNATTENDED, BMAD_GPG: gpg }, timeoutMs: TIMEOUT_MS },
  );
  if (exitCode === 0) return stdout.toString().trim();
  throw new BmadError("signing-failed", `Git could not sign a commit without asking you: ${stderr}`, {
    hint:
      "Check `user.signingkey`, and unlock the key with `ssh-add` or `echo | gpg --clearsign`. " +
      "Or set `git.sign: false` in swarm.yaml.",
  });
}

import { readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { project } from "./runs/project.js";

const OLD_GIT = `#!/bin/sh
case $1 in version | --version) echo "git version 2.34.1" ;; merge-tree) exit 129 ;; *) exec "$REAL_GIT" "$@" ;; esac`;

it("says that git is too old, where it cannot tell whether a run's work is merged", async () => {
  const box = project();
  const { id } = await box.run();
  box.commit("The trunk moves on");
  expect((await box.cli("status", "--json")).json.waiting).toMatchObject({ run: id });

  const git = join(box.bin, "git");
  box.env.REAL_GIT = readlinkSync(git);
  rmSync(git);
  writeFileSync(git, OLD_GIT, { mode: 0o755 });
  const { exitCode, json } = await box.cli("status", "--json");
  expect([exitCode, json.error?.code]).toEqual([1, "git-too-old"]);
});

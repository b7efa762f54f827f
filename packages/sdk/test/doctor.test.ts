import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkGit } from "../src/operations/doctor/check-tools.js";
import { project } from "./project.js";

it.each([
  ["2.9.5", [{ code: "old-git", severity: "warning", hint: "Install git 2.38 or later." }]],
  ["2.38.0", []],
])("judges git %s", async (version, diagnostics) => {
  const script = `#!/bin/sh\ncase $1 in *version) echo git version ${version} ;; *) PATH=$REAL_PATH exec git "$@" ;; esac\n`;
  const { host, root, commit } = project({ "bin/git": script });
  chmodSync(join(root, "bin/git"), 0o755);
  commit();
  const env = { ...host.env, PATH: join(root, "bin"), REAL_PATH: host.env.PATH };
  expect(await checkGit({ ...host, env }, root)).toMatchObject({ summary: `git version ${version}`, diagnostics });
});

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, medianMs, report, scratch, writeFiles } from "./measure.mjs";

const { base, env } = scratch();
const cli = (cwd, ...args) => execFileSync(process.execPath, [CLI, ...args], { cwd, env });

let projects = 0;
function emptyProject() {
  const root = join(base, `project-${projects++}`);
  mkdirSync(root);
  return root;
}

report("`init --yes` in an empty folder", await medianMs(() => cli(emptyProject(), "init", "--yes")), "ms");
report("`update` with nothing to change", await medianMs(() => cli(join(base, "project-0"), "update")), "ms");

const monorepo = emptyProject();
writeFiles(monorepo, { "package.json": '{"workspaces": ["packages/*"]}', ".gitignore": "dist/\n*.log\n" });
for (let index = 0; index < 200; index++) {
  const sources = Array.from({ length: 99 }, (_, file) => [`src/part-${file % 10}/file-${file}.ts`, ""]);
  writeFiles(join(monorepo, `packages/p${index}`), {
    "package.json": '{"scripts": {"test": "vitest"}}',
    ...Object.fromEntries(sources),
  });
}
report("`scan` of 20,000 files in 200 packages", await medianMs(() => cli(monorepo, "scan"), 3), "ms");

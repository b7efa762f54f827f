import assert from "node:assert/strict";
import { join } from "node:path";
import { loadCatalog } from "../packages/resource-loader/dist/node/index.js";
import { medianMs } from "./support/measure.mjs";
import { range } from "./support/plans.mjs";
import { sandbox, writeFiles } from "./support/sandbox.mjs";
import { ratioRow, row } from "./support/table.mjs";

const BODY = "Read the plan, do the next step, and say what you did.\n".repeat(60);

export async function measure() {
  const scans = await medianMs(11, { small: warmScan(1000), large: warmScan(10_000) });
  const box = sandbox();
  const [fresh, large] = [box.project(), box.project(monorepo())];
  box.cli(fresh, "init", "--yes");
  const ms = await medianMs(3, { update: () => box.cli(fresh, "update"), scan: () => box.cli(large, "scan") });
  return [
    row("Warm scan of 1,000 resources in three sources", scans.small, "ms", { atMost: 100 }),
    ratioRow("10,000 resources against 1,000", scans.large, scans.small, 12),
    row("`update` with nothing to change", ms.update, "ms"),
    row("`scan` of 20,000 files in 200 packages", ms.scan, "ms"),
  ];
}

/** In process. The remote is cached and the code has run before, but every file is read again. */
function warmScan(count) {
  const { home, env, ...box } = sandbox();
  const [project, remote] = [box.project(), box.project()];
  for (const [first, root] of [join(project, "bmad"), join(home, ".bmad"), remote].entries()) {
    writeFiles(root, resources(count, first));
  }
  box.commit(remote);
  return async () => {
    const catalog = await loadCatalog({ project, home, env, remotes: [`git+file://${remote}`] });
    assert.equal(catalog.resources.length, count);
  };
}

/** Every third resource, from `first` on: agents, tasks, and workflows in folders of their own, of 3 kB each. */
function resources(count, first) {
  const files = {};
  for (let index = first; index < count; index += 3) {
    const name = `resource-${index}`;
    const path = [`agents/${name}.md`, `tasks/${name}.md`, `workflows/${name}/workflow.md`][Math.floor(index / 3) % 3];
    files[`module-${index % 10}/${path}`] = `---\nname: ${name}\ndescription: Does job ${index}.\n---\n\n${BODY}`;
  }
  return files;
}

function monorepo() {
  const files = { "package.json": '{"workspaces": ["packages/*"]}', ".gitignore": "dist/\n*.log\n" };
  for (const n of range(200)) {
    files[`packages/p${n}/package.json`] = '{"scripts": {"test": "vitest"}}';
    for (const file of range(99)) files[`packages/p${n}/src/part-${file % 10}/file-${file}.ts`] = "";
  }
  return files;
}

// A warm scan in process: the remote is cached and the code has run before, but every file is read again.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadCatalog } from "../packages/resource-loader/dist/node/index.js";
import { medianMs, report, scratch, writeFiles } from "./measure.mjs";

const BODY = "Read the plan, do the next step, and say what you did.\n".repeat(60);

/** Every third resource, from `first` on: agents, tasks, and workflows in folders of their own, of 3 KB each. */
function resources(count, first) {
  const files = {};
  for (let index = first; index < count; index += 3) {
    const name = `resource-${index}`;
    const path = [`agents/${name}.md`, `tasks/${name}.md`, `workflows/${name}/workflow.md`][Math.floor(index / 3) % 3];
    files[`module-${index % 10}/${path}`] = `---\nname: ${name}\ndescription: Does job ${index}.\n---\n\n${BODY}`;
  }
  return files;
}

async function scanMs(count) {
  const { base, home, env } = scratch();
  const [project, remote] = [join(base, "project"), join(base, "remote")];
  for (const [first, root] of [join(project, "bmad"), join(home, ".bmad"), remote].entries()) {
    writeFiles(root, resources(count, first));
  }
  for (const args of [["init"], ["add", "--all"], ["commit", "--message=Add"]]) {
    execFileSync("git", args, { cwd: remote, env, stdio: "ignore" });
  }
  return medianMs(async () => {
    const catalog = await loadCatalog({ project, home, env, remotes: [`git+file://${remote}`] });
    if (catalog.resources.length !== count) throw new Error(`Found ${catalog.resources.length} of ${count}.`);
  });
}

const thousand = await scanMs(1000);
report("Warm scan of 1,000 resources in three sources", thousand, "ms", 100);
report("10,000 resources, against 1,000", (await scanMs(10_000)) / thousand, "times", 12);

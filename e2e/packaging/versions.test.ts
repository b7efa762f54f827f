import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLI, readPackages, releasable } from "./packages.js";
import { CHECKOUT, commitAll, run, scratchFolder, tool, writeFiles } from "./shell.js";

const scratch = scratchFolder();

/** Versions a copy of the manifests, each at 0.4.0, for one changeset. */
async function version(name: string, bump: string) {
  const root = join(scratch, `${name}-${bump}`);
  for (const path of ["package.json", "pnpm-workspace.yaml", ".changeset/config.json", "scripts/version.mjs"]) {
    cpSync(join(CHECKOUT, path), join(root, path));
  }
  for (const { folder, ...manifest } of readPackages(CHECKOUT)) {
    writeFiles(root, { [`${folder}/package.json`]: { ...manifest, version: "0.4.0" } });
  }
  await commitAll(root);
  symlinkSync(join(CHECKOUT, "node_modules"), join(root, "node_modules"));
  writeFiles(root, { ".changeset/change.md": `---\n"${name}": ${bump}\n---\n\nA change.\n` });

  await run(root, [process.execPath, "scripts/version.mjs"]);

  const bumped = readPackages(root).filter(({ version }) => version !== "0.4.0");
  return {
    versions: Object.fromEntries(bumped.map(({ name, version }) => [name, version])),
    changelog: readFileSync(join(root, "apps/cli/CHANGELOG.md"), "utf8"),
  };
}

it.each([
  ["patch", "0.4.1"],
  ["minor", "0.5.0"],
])("a %s of one library bumps it, what depends on it and the CLI, and no more", async (bump, expected) => {
  const { versions, changelog } = await version("@bmad/task-graph", bump);

  expect(versions).toEqual({
    "@bmad/task-graph": expected,
    "@bmad/planner": "0.4.1",
    "@bmad/runner": "0.4.1",
    "@bmad/sdk": "0.4.1",
    "@bmad/server": "0.4.1",
    [CLI]: "0.4.1",
  });
  expect(changelog).toContain(`@bmad/task-graph@${expected}`);
});

it("a change to the CLI bumps no library", async () => {
  expect((await version(CLI, "minor")).versions).toEqual({ [CLI]: "0.5.0" });
});

it("the pending changesets name only packages that can be released", async () => {
  const plan = join(scratch, "plan.json");
  const root = join(scratch, "pending");
  for (const path of ["package.json", "pnpm-workspace.yaml", ".changeset"]) {
    cpSync(join(CHECKOUT, path), join(root, path), { recursive: true });
  }
  for (const { folder, ...manifest } of readPackages(CHECKOUT)) {
    writeFiles(root, { [`${folder}/package.json`]: manifest });
  }
  await commitAll(root);

  await tool("changeset")(root, "status", "--output", plan);

  const { changesets } = JSON.parse(readFileSync(plan, "utf8")) as { changesets: { releases: { name: string }[] }[] };
  const named = changesets.flatMap(({ releases }) => releases.map(({ name }) => name));
  expect(releasable.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});

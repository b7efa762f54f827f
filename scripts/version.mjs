// `changeset version`, and a release of the CLI with it. Changesets sees the libraries
// that the CLI bundles as dev dependencies, and would leave it with their old code.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CLI = "@bmad/swarm";

function changeset(...args) {
  execFileSync(process.execPath, ["node_modules/@changesets/cli/bin.js", ...args], { stdio: "inherit" });
}

function plannedReleases() {
  const folder = mkdtempSync(join(tmpdir(), "release-plan-"));
  try {
    changeset("status", "--output", join(folder, "plan.json"));
    return JSON.parse(readFileSync(join(folder, "plan.json"), "utf8")).releases;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const changed = plannedReleases().filter(({ changesets, type }) => changesets.length > 0 && type !== "none");
if (changed.length > 0 && !changed.some(({ name }) => name === CLI)) {
  const bundled = changed.map(({ name, newVersion }) => `${name}@${newVersion}`).join(", ");
  writeFileSync(".changeset/bundled-libraries.md", `---\n"${CLI}": patch\n---\n\nBundle ${bundled}.\n`);
}
changeset("version");

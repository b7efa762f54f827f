import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";
import { cli } from "./support/command.js";
import { loadState, marksIn } from "./support/state.js";

/** Root writes anywhere, unless it gives that right up. */
const UNPRIVILEGED =
  process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];

async function outdatedProject() {
  const box = createSandbox({ programs: UNPRIVILEGED.slice(0, 1) });
  box.write({ "CLAUDE.md": "MINE-guide\n", "swarm.yaml": "project: {name: shop}\n" });
  expect(await cli(box, ["init", "--yes"])).toMatchObject({ exitCode: 0 });
  box.write({ "swarm.yaml": "project: {name: store}\nagents: {qa: {model: opus}}\n" });
  return box;
}

test.each([".", ".claude/agents"])(
  "update fails while the folder %s is read-only, and then finishes",
  async (folder) => {
    const [box, undisturbed] = await Promise.all([outdatedProject(), outdatedProject()]);
    chmodSync(join(box.project, folder), 0o555);
    const [program, ...args] = [...UNPRIVILEGED, "node", BIN, "update"];
    const refused = spawnSync(program as string, args, { cwd: box.project, env: box.env, encoding: "utf8" });
    chmodSync(join(box.project, folder), 0o755);

    expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/EACCES.*permissions/s) });
    expect(marksIn(loadState(box))).toContain("MINE-guide");
    for (const each of [box, undisturbed]) expect(await cli(each, ["update"])).toMatchObject({ exitCode: 0 });
    expect(loadState(box)).toEqual(loadState(undisturbed));
  },
);

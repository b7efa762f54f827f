// With E2E_PACKED=1, as `npm run e2e` sets it, the tests drive the CLI as users get it: packed, on the oldest Node.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, installOldestNode, run } from "../packaging/shell.js";

export default async function setup() {
  if (!process.env.E2E_PACKED) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "bmad-packed-"));
  await run(join(CHECKOUT, "apps/cli"), ["pnpm", "pack", "--pack-destination", folder]);
  const tarballs = readdirSync(folder).map((name) => join(folder, name));
  await run(folder, ["npm", "install", "--global", "--prefer-offline", "--prefix", folder, ...tarballs]);
  process.env.E2E_BIN = join(folder, "bin/bmad-swarm");
  process.env.E2E_NODE = await installOldestNode(join(folder, "node"));
  return () => rmSync(folder, { recursive: true, force: true });
}

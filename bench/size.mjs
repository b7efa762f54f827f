import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sandbox } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

const PACKAGE = fileURLToPath(new URL("../apps/cli", import.meta.url));

export function measure() {
  const box = sandbox();
  const options = ["--json", "--offline", "--ignore-scripts", "--no-update-notifier", "--pack-destination", box.base];
  const [{ filename, unpackedSize, files }] = JSON.parse(box.exec(PACKAGE, "npm", ["pack", ...options]));
  assert.ok(
    files.some(({ path }) => path.endsWith("/index.html")),
    "The package lacks the cockpit.",
  );
  const { dependencies } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  return [
    row("The packed CLI, with the cockpit", statSync(join(box.base, filename)).size / 1e6, "MB", { atMost: 4 }),
    row("Unpacked", unpackedSize / 1e6, "MB"),
    row("Direct runtime dependencies", Object.keys(dependencies).length, "", { atMost: 1 }),
  ];
}

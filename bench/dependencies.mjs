// The room that checkouts take, on the file system that holds the temporary folder.
import { watchDisk } from "./support/disk.mjs";
import { sandbox } from "./support/sandbox.mjs";
import { scriptedRun } from "./support/scripted-run.mjs";
import { row } from "./support/table.mjs";

/** It reads the manifest, as a package manager does, by which a run knows what it depends on. */
const INSTALL =
  "mkdir node_modules; cat package.json > node_modules/.manifest; head -c 200000000 /dev/urandom | split -b 102400 -a 4 - node_modules/";

export async function measure() {
  const [confined, open] = [await peakOf(true), await peakOf(false)];
  return [
    row("30 stories, 3 at once, 200 MB of dependencies, in the sandbox: disk", confined.megabytes, "MB", {
      atMost: 500,
      detail: `${confined.checkouts} checkouts`,
    }),
    row("The same with no sandbox", open.megabytes, "MB", { detail: `${open.checkouts} checkouts` }),
  ];
}

async function peakOf(confined) {
  const box = sandbox({ confined });
  const { sample, peak } = watchDisk(box);
  const files = { ".gitignore": "node_modules\n", "package.json": "{}\n" };
  await scriptedRun(30, { box, files, parallel: 3, setup: INSTALL, meanwhile: sample });
  return peak;
}

import { execFile } from "node:child_process";
import { join } from "node:path";

/** Call `sample` during a run. `peak` has the most room that its checkouts and saved set-ups took, and the most checkouts. */
export function watchDisk({ home }) {
  const folder = join(home, "bmad-swarm-checkouts");
  const peak = { megabytes: 0, checkouts: 0 };
  let isSampling = false;
  function sample() {
    if (isSampling) return;
    isSampling = true;
    // Files are moved meanwhile, so each inode is counted once. The sandbox's download caches are left out.
    const args = [folder, "-name", "*.sandbox", "-prune", "-o", "-printf", "%i %k\\n"];
    execFile("find", args, { maxBuffer: 2 ** 28 }, (_, output) => {
      const sizes = new Map(output.match(/.+/g)?.map((line) => line.split(" ").map(Number)));
      const kibibytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
      peak.megabytes = Math.max(peak.megabytes, kibibytes * 0.001024);
      setTimeout(() => (isSampling = false), 2000).unref();
    });
    execFile("find", [folder, "-maxdepth", "3", "-name", "*.index"], (_, output) => {
      peak.checkouts = Math.max(peak.checkouts, output.split("\n").length - 1);
    });
  }
  return { sample, peak };
}

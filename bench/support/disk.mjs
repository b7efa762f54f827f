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
    // Files come and go meanwhile, so it may fail and still have a total. The sandbox's download caches are left out.
    execFile("du", ["-sk", "--exclude=*.sandbox", folder], (_, output) => {
      peak.megabytes = Math.max(peak.megabytes, (Number.parseInt(output, 10) || 0) * 0.001024);
      setTimeout(() => (isSampling = false), 2000).unref();
    });
    execFile("find", [folder, "-maxdepth", "3", "-name", "*.index"], (_, output) => {
      peak.checkouts = Math.max(peak.checkouts, output.split("\n").length - 1);
    });
  }
  return { sample, peak };
}

import { createHash } from "node:crypto";

/**
 * `FAULTS_AT` is a regular expression for the operations to break, and `.` is all of them. Without it, `FAULTS_SEED`
 * draws `sample` of them. The draw goes by name, so one more operation in the product hardly changes it.
 */
export function choosePoints(points: string[], sample: number | undefined, env: NodeJS.ProcessEnv) {
  const { FAULTS_AT: pattern, FAULTS_SEED: seed = "1" } = env;
  if (pattern) return points.filter((point) => new RegExp(pattern).test(point));
  const lot = (point: string) => createHash("sha256").update(`${seed} ${point}`).digest().readUInt32BE();
  const drawn = new Set(points.toSorted((a, b) => lot(a) - lot(b)).slice(0, sample));
  return points.filter((point) => drawn.has(point));
}

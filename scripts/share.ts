/** One in `stride` of `cases`, which `FAULTS_OFFSET` chooses. With `FAULTS_ALL=1`, all of them. */
export function shareOf<T>(cases: T[], stride: number): T[] {
  const offset = Number(process.env.FAULTS_OFFSET ?? 0);
  return process.env.FAULTS_ALL ? cases : cases.filter((_, index) => (index + offset) % stride === 0);
}

/** For a property that drives real git: a few cases of `runs`, others for each `FAULTS_OFFSET`, or else all of them. */
export function shareOfRuns(runs: number, stride: number): { numRuns: number; seed: number; endOnFailure: true } {
  const seed = Number(process.env.FC_SEED ?? 1) + Number(process.env.FAULTS_OFFSET ?? 0);
  return { numRuns: process.env.FAULTS_ALL ? runs : Math.ceil(runs / stride), seed, endOnFailure: true };
}

/** One in `stride` of `cases`, which `FAULTS_OFFSET` chooses. With `FAULTS_ALL=1`, all of them. */
export function shareOf<T>(cases: T[], stride: number): T[] {
  const offset = Number(process.env.FAULTS_OFFSET ?? 0);
  return process.env.FAULTS_ALL ? cases : cases.filter((_, index) => (index + offset) % stride === 0);
}

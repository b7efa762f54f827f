export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** Completes "The agent ...". */
export function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

import picocolors from "picocolors";

// picocolors alone would colour a pipe whenever CI is set.
export const colors: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  process.stdout.isTTY === true && picocolors.isColorSupported,
);

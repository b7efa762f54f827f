import { spawn } from "node:child_process";
import { once } from "node:events";
import { BmadError } from "@bmad/core";

const HELD_ELSEWHERE = 1;

/**
 * Locks an open file through the `flock` program, which BusyBox has. The lock belongs to the open file, so it outlasts
 * the program, and goes when we close the file or die.
 */
export async function tryFlock(fd: number): Promise<boolean> {
  const child = spawn("flock", ["-n", "3"], { stdio: ["ignore", "ignore", "ignore", fd] });
  const [code] = (await once(child, "exit").catch(() => [])) as unknown[];
  if (code === 0 || code === HELD_ELSEWHERE) return code === 0;
  throw new BmadError(
    "no-file-locks",
    "Files cannot be locked here: our native module does not load, and `flock` fails.",
    {
      hint: "Install `flock`, which is part of util-linux and of BusyBox.",
    },
  );
}

import { setFlagsFromString } from "node:v8";

/**
 * For commands that run for hours. V8 would grow its space for new objects to over 100 MB, several times all that we
 * keep, and the more memory a process has, the longer it takes to start each child.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

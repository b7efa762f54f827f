import { setFlagsFromString } from "node:v8";

/**
 * For commands that run for hours. V8 would grow its space for new objects to over 100 MB, several times all that we
 * keep, and the more memory a process has, the longer it takes to start each child.
 *
 * V8 uses cached code only under the flags that it was made with, so turn this on after loading, and off before exit.
 */
export function keepHeapSmall(on: boolean): void {
  setFlagsFromString(`--semi-space-growth-factor=${on ? 1 : 2}`);
}

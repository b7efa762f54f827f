import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openStudio } from "../src/index.js";

export function scratchStudio() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "studio ")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  let seconds = 0;
  const studio = openStudio({ home, now: () => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds++)) });
  const repo = (path: string) => {
    mkdirSync(join(home, "code", path), { recursive: true });
    return join(home, "code", path);
  };
  return { home, studio, repo };
}

export function put(path: string, content: string | object) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
}

export const json = (path: string) => JSON.parse(readFileSync(path, "utf8"));

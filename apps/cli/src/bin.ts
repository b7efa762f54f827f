#!/usr/bin/env node
import { join } from "node:path";
import { cachingRequire } from "./cache/code.js";
import { openCacheFolder } from "./cache/folder.js";

const cache = openCacheFolder();
const command = process.argv.slice(2).find((word) => /^[a-z]{1,12}$/.test(word)) ?? "help";
const load = cache ? cachingRequire(join(cache, `${command}.`)) : require;
void (load("./main.js") as typeof import("./main.js")).main(cache);

#!/usr/bin/env node
import module from "node:module";
import { openCacheFolder } from "./cache-folder.js";

const cache = openCacheFolder();
// Node 20 has no such cache.
if (cache) module.enableCompileCache?.(cache);
void import("./main.js").then(({ main }) => main());

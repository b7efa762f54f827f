#!/usr/bin/env node
import module from "node:module";

// Absent on Node 20. It must come before the program is loaded to be of use.
module.enableCompileCache?.();
void import("./main.js").then(({ main }) => main());

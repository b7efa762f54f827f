import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";

/** Puts what is not code into `dist`, which is all that an install from git ships. */
export function assets(): Plugin {
  return {
    name: "assets",
    writeBundle(): void {
      writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
      chmodSync("dist/bin.js", 0o755);
      cpSync("example", "dist/example", { recursive: true });
      cpSync("node_modules/@bmad/web/dist", "dist/cockpit", { recursive: true });
      // Unlike the bundle around them, these hold ES modules.
      for (const folder of ["example", "cockpit"]) {
        writeFileSync(`dist/${folder}/package.json`, '{ "type": "module" }\n');
      }
      writeFileSync("dist/swarm.schema.json", execFileSync(process.execPath, ["dist/bin.js", "config", "--schema"]));
    },
  };
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pack } from "./packages.js";
import { run, scratchFolder, tool, writeFiles } from "./shell.js";

const scratch = scratchFolder();

const PROGRAM = `
import { mergeLayers, parseLayer } from "@bmad/config-merge";
import { BmadError, type Diagnostic, formatDiagnostic, isBmadError, toDiagnostic } from "@bmad/core";
import { buildGraph } from "@bmad/task-graph";
import * as z from "zod";

const schema = z.object({ tasks: z.array(z.object({ id: z.string(), blockedBy: z.array(z.string()) })) });
const { value } = mergeLayers(schema, [parseLayer("tasks.yaml", "tasks: [{ id: a, blockedBy: [a] }]")]);
const findings: Diagnostic[] = mergeLayers(schema, [parseLayer("bad.yaml", "tasks: 3")]).diagnostics;
try {
  buildGraph(value?.tasks ?? []);
} catch (error) {
  if (isBmadError(error, "dependency-cycle")) findings.push(toDiagnostic(error, "tasks.yaml"));
  const codes = findings.map(({ code }) => code);
  console.log(JSON.stringify({ sameClass: error instanceof BmadError, codes, lines: findings.map(formatDiagnostic) }));
}
`;

/** The same code under another manifest. */
async function repack(tarball: string, name: string, changes: object) {
  const folder = writeFiles(join(scratch, name), { ".keep": "" });
  await run(folder, ["tar", "-xzf", tarball]);
  const manifest = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  writeFiles(folder, { "package/package.json": { ...manifest, ...changes } });
  await run(folder, ["tar", "-czf", `${folder}.tgz`, "package"]);
  return `${folder}.tgz`;
}

it("two libraries that bring different versions of core work together", async () => {
  const tarballs = await pack(scratch);
  const [core = "", configMerge = "", taskGraph = ""] = ["core", "config-merge", "task-graph"].map(
    (name) => tarballs[`@bmad/${name}`],
  );
  const laterCore = await repack(core, "later-core", { version: "99.0.0" });
  const laterGraph = await repack(taskGraph, "later-graph", { dependencies: { "@bmad/core": `file:${laterCore}` } });
  const project = writeFiles(join(scratch, "project"), {
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions: { target: "es2023", module: "nodenext", strict: true, types: [] } },
    "program.ts": PROGRAM,
  });

  await run(project, ["npm", "install", "--prefer-offline", core, configMerge, laterGraph]);
  await tool("tsc")(project);

  const cores: { version: string }[] = JSON.parse(await run(project, ["npm", "query", "#@bmad/core"]));
  expect(new Set(cores.map(({ version }) => version)).size).toBe(2);
  expect(JSON.parse(await run(project, [process.execPath, "program.js"]))).toEqual({
    sameClass: false,
    codes: ["config-invalid-value", "dependency-cycle"],
    lines: [expect.stringContaining("bad.yaml:1"), expect.stringContaining("tasks.yaml: ")],
  });
});

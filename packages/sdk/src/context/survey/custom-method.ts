import { resolve } from "node:path";
import { mergeLayers, parseLayer } from "@bmad/config-merge";
import { BmadError, ifExists, readText, toError } from "@bmad/core";
import { type Method, methodSchema } from "@bmad/phase-engine";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The method in the file `name`, from the project's root. */
export async function loadCustomMethod(host: Host, project: Project, name: string): Promise<Method> {
  const path = resolve(project.root, name);
  if (!(await ifExists(host.fs.stat(path)))?.isFile()) {
    throw new BmadError("unknown-method", `methodology.method is "${name}", which is neither a preset nor a file.`, {
      hint: "In swarm.yaml, use `swarm`, `bmad`, or the path of a YAML file from the project's root.",
      kind: "usage",
    });
  }
  const { value, diagnostics } = mergeLayers(methodSchema, [parseLayer(name, await readText(host.fs, path))]);
  if (value) return value;
  throw toError(diagnostics, { code: "invalid-method", kind: "usage" });
}

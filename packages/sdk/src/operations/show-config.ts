import { explainConfig, mergeLayers, type Setting } from "@bmad/config-merge";
import { withoutCredentials } from "@bmad/git";
import * as z from "zod";
import { type SwarmConfig, swarmConfigSchema } from "../config/schema.js";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";

export interface ConfigResult {
  /** The files that were read, lowest first. */
  files: string[];
  config: SwarmConfig;
  /** With `explain`: each value, its file and line, and what it overrides. */
  settings?: Setting[];
}

export const showConfig = defineOperation(
  z.object({ explain: z.boolean().default(false) }),
  async (host, { explain }): Promise<ConfigResult> => {
    const { config, layers } = await openProject(host);
    const settings = explain ? explainConfig(mergeLayers(swarmConfigSchema, layers)) : undefined;
    return redacted({ files: layers.map(({ file }) => file), config, settings });
  },
);

function redacted(result: ConfigResult): ConfigResult {
  const redact = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? withoutCredentials(value) : value;
  return JSON.parse(JSON.stringify(result, redact)) as ConfigResult;
}

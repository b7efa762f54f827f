import { dirname, join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists, readText } from "@bmad/core";
import { parseDocument } from "yaml";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";

/** Sets `run.sandbox` to false in the user's own settings, and keeps the rest of them. Resolves to that file's path. */
export const turnSandboxOff = defineOperation(z.object({}), async (host): Promise<string> => {
  const path = join(host.home, ".bmad", "swarm.yaml");
  const settings = parseDocument((await ifExists(readText(host.fs, path))) ?? "");
  // A key with nothing under it.
  if (settings.has("run") && !settings.get("run")) settings.delete("run");
  settings.setIn(["run", "sandbox"], false);
  await writeArtifact(dirname(path), { path: "swarm.yaml", text: settings.toString() });
  return path;
});

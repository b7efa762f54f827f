import { basename, dirname, resolve } from "node:path";
import { readArtifact } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { inspectRun } from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { chooseRun, runChoice } from "./history.js";

/** The document that an open decision asks about, as it is now. */
export const decisionDocument = defineOperation(
  runChoice.extend({ decision: z.string() }),
  async (host, input): Promise<{ path: string; content: string }> => {
    const { project, site, choice } = await chooseRun(host, input);
    const path = (await inspectRun(site, choice)).decisions.find(({ id }) => id === input.decision)?.path;
    if (path === undefined) {
      throw new BmadError("no-document", `No open decision ${input.decision} has a document.`, {
        hint: "The run lists its decisions, and gives a `path` for those that have one.",
        kind: "not-found",
      });
    }
    const file = resolve(project.root, path);
    return { path, content: (await readArtifact(dirname(file), basename(file))).content };
  },
);

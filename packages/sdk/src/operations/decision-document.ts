import { BmadError } from "@bmad/core";
import { type DecisionDocument, inspectRun, loadDecisionDocument } from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { chooseRun, runChoice } from "../context/runs/choose-run.js";

/** The document that an open decision asks about, as it is now. */
export const decisionDocument = defineOperation(
  runChoice.extend({ decision: z.string() }),
  async (host, input): Promise<DecisionDocument> => {
    const { repo, choice } = await chooseRun(host, input);
    const decision = (await inspectRun(repo, choice)).decisions.find(({ id }) => id === input.decision);
    const document = decision && (await loadDecisionDocument(decision));
    if (document) return document;
    throw new BmadError("no-document", `No open decision ${input.decision} has a document.`, {
      hint: "The run lists its decisions, and gives a `path` for those that have one.",
      kind: "not-found",
    });
  },
);

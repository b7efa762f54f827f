#!/usr/bin/env node
import { parseArgs } from "node:util";
import { errorCode, errorMessage, isBmadError } from "@bmad/core";
import { nodeHost } from "@bmad/sdk";
import { printError, serve } from "./serve.js";

const USAGE =
  "Usage: bmad-swarm-server [--port <port>] [--pages <folder>]\nPrints {url, token} on one line, and serves until it is stopped.\n";

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      pages: { type: "string" },
      help: { type: "boolean", short: "h" },
      json: { type: "boolean" },
    },
  });
  if (values.help) process.stdout.write(USAGE);
  else {
    const port = values.port === undefined ? undefined : Number(values.port);
    const { url, token } = await serve(nodeHost(), { port, pages: values.pages });
    process.stdout.write(`${JSON.stringify({ url, token })}\n`);
  }
} catch (error) {
  const isMistyped = errorCode(error)?.startsWith("ERR_PARSE_ARGS");
  if (isMistyped) process.stderr.write(`${errorMessage(error)}\n${USAGE}`);
  else printError(error);
  process.exitCode = isMistyped || (isBmadError(error) && error.kind === "usage") ? 2 : 1;
}

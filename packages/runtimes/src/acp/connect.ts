import { Readable, Writable } from "node:stream";
import {
  type ClientApp,
  type ClientContext,
  methods,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  type SessionConfigOption,
} from "@agentclientprotocol/sdk";
import { BmadError } from "@bmad/core";
import { launchAgent } from "../launch.js";
import { keepTail } from "../process/output.js";
import { describeExit, type StartedProcess } from "../process/start.js";
import type { RuntimeOptions, SessionOptions } from "../types.js";

export interface Connection {
  process: StartedProcess;
  agent: ClientContext;
  /** Resolves, to what became of the agent, when it is gone. */
  gone: Promise<string>;
}

export async function connect(
  app: ClientApp,
  { name, command = [], env }: RuntimeOptions,
  session: SessionOptions,
): Promise<Connection> {
  const process = await launchAgent(name, session, { command, env: { ...env, ...session.variables } });
  const stderr = keepTail([process.stderr], 4096);
  const gone = process.finished.then((exit) => `The agent ${describeExit(exit)}.\n${stderr()}`.trim());
  const stream = ndJsonStream(
    Writable.toWeb(process.stdin),
    Readable.toWeb(process.stdout) as ReadableStream<Uint8Array>,
  );
  return { process, gone, agent: app.connect(stream).agent };
}

/** Goes on with the session `resume`, or starts one. Returns its id. */
export async function enterSession(
  agent: ClientContext,
  options: SessionOptions,
  resume: string | undefined,
): Promise<string> {
  const { cwd, permissions, attendant, model } = options;
  const { agentCapabilities: can } = await agent.request(methods.agent.initialize, {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: attendant ? { elicitation: { form: {} } } : {},
  });
  const additionalDirectories = can?.sessionCapabilities?.additionalDirectories
    ? [...permissions.directories]
    : undefined;
  const place: NewSessionRequest = { cwd, additionalDirectories, mcpServers: [] };

  if (resume === undefined) {
    const { sessionId, configOptions } = await agent.request(methods.agent.session.new, place);
    if (model && model !== "inherit") await chooseModel(agent, sessionId, model, configOptions ?? []);
    return sessionId;
  }
  if (can?.sessionCapabilities?.resume) {
    await agent.request(methods.agent.session.resume, { ...place, sessionId: resume });
  } else if (can?.loadSession) await agent.request(methods.agent.session.load, { ...place, sessionId: resume });
  else {
    throw new BmadError("cannot-resume", "This agent cannot go on with an earlier session.", {
      hint: "Start a new one.",
    });
  }
  return resume;
}

async function chooseModel(
  agent: ClientContext,
  sessionId: string,
  value: string,
  options: SessionConfigOption[],
): Promise<void> {
  const option = options.find(({ category }) => category === "model");
  if (!option) {
    throw new BmadError("cannot-choose-model", `This agent offers no choice of model, so ${value} cannot be used.`, {
      hint: "Remove the model setting, and name the model in the agent's own command or configuration.",
      kind: "usage",
    });
  }
  await agent.request(methods.agent.session.setConfigOption, { sessionId, configId: option.id, value });
}

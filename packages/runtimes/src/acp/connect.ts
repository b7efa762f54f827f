import { realpath } from "node:fs/promises";
import { Readable, Writable } from "node:stream";
import {
  type AgentCapabilities,
  type ClientApp,
  type ClientContext,
  methods,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
  type SessionConfigOption,
} from "@agentclientprotocol/sdk";
import { BmadError } from "@bmad/core";
import type { AcpLaunch } from "../agents/descriptor.js";
import { descriptorOf } from "../agents/index.js";
import { describeDeath } from "../death.js";
import { launchAgent } from "../launch.js";
import type { StartedProcess } from "../process/start.js";
import type { RuntimeName, RuntimeOptions, SessionOptions } from "../types.js";
import { AUTH_REQUIRED } from "./errors.js";

export interface Connection {
  process: StartedProcess;
  agent: ClientContext;
  /** Resolves, to what became of the agent, when it is gone. */
  gone: Promise<string>;
}

export function launchOf({ name, command = [], env }: RuntimeOptions, session: SessionOptions): AcpLaunch {
  const launch = descriptorOf(name)?.protocol;
  if (typeof launch !== "function") return { command, env, hasModel: false, countsRequests: false };
  return launch(env, { ...session, model: session.model === "inherit" ? undefined : session.model });
}

export async function connect(
  app: ClientApp,
  name: RuntimeName,
  { command, env }: AcpLaunch,
  session: SessionOptions,
): Promise<Connection> {
  const process = await launchAgent(name, session, { command, env: { ...env, ...session.variables } });
  const gone = describeDeath("The agent", process);
  const stream = ndJsonStream(
    Writable.toWeb(process.stdin),
    Readable.toWeb(process.stdout) as ReadableStream<Uint8Array>,
  );
  return { process, gone, agent: app.connect(stream).agent };
}

/** Goes on with the session `resume`, or starts one. Returns its id. */
export async function enterSession(
  agent: ClientContext,
  { authentication, hasModel }: AcpLaunch,
  options: SessionOptions,
  resume: string | undefined,
): Promise<string> {
  const { agentCapabilities: can } = await agent.request(methods.agent.initialize, {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: {
      // Or an agent mixes its own warnings into the model's words.
      session: { notices: {} },
      ...(options.attendant && { elicitation: { form: {} } }),
      ...(authentication && { auth: { _meta: { [authentication.methodId]: true } } }),
    },
  });
  const open = (): Promise<string> =>
    openSession(agent, can, hasModel ? { ...options, model: undefined } : options, resume);
  try {
    return await open();
  } catch (error) {
    if (!authentication || !(error instanceof RequestError && error.code === AUTH_REQUIRED)) throw error;
    await agent.request(methods.agent.authenticate, authentication);
    return open();
  }
}

async function openSession(
  agent: ClientContext,
  can: AgentCapabilities | undefined,
  { cwd, permissions, model }: SessionOptions,
  resume: string | undefined,
): Promise<string> {
  const additionalDirectories = can?.sessionCapabilities?.additionalDirectories
    ? [...permissions.directories]
    : undefined;
  const place: NewSessionRequest = { cwd: await realpath(cwd), additionalDirectories, mcpServers: [] };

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

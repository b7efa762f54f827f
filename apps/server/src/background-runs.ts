import { ignoreError, isBmadError } from "@bmad/core";
import * as sdk from "@bmad/sdk";
import type { Call } from "./route.js";

type Start = (controls: sdk.RunControls) => Promise<sdk.RunResult>;

/**
 * Resolves as soon as the run is under way, and rejects if it is refused. It then goes on in the background, until it
 * ends or the server stops. If the client goes away first, nothing starts.
 */
export function launch({ host, input, services, abandoned }: Call<object>, start: Start): Promise<sdk.RunResult> {
  const { project: projectId, stream: streamId = null } = input as { project: string; stream?: string };
  return new Promise((resolve, reject) => {
    let isUnderWay = false;
    const controls: sdk.RunControls = {
      signal: AbortSignal.any([services.signal, abandoned ?? services.signal]),
      onNotice: (text) => services.publish({ type: "run:notice", payload: { projectId, streamId, text } }),
      onEvent(event, state) {
        if (event.type !== "attached") return;
        isUnderWay = true;
        resolve(sdk.describeRun(state, { alive: true }));
      },
    };
    async function attend(): Promise<void> {
      let result = await start(controls);
      resolve(result);
      // An answer may have come just as the run went to wait.
      while (result.status === "waiting" && !services.signal.aborted) {
        const { id, decisions } = await sdk.showRun(host, { id: result.id });
        if (decisions.length >= result.decisions.length) return;
        result = await sdk.resume(host, { id }, controls);
      }
    }
    services.inBackground(
      attend().catch((error: Error) => {
        if (isUnderWay && !isBmadError(error, "run-in-progress")) throw error;
        reject(error);
      }),
    );
  });
}

/** Leaves the answer, and resumes the run if it had stopped. */
export async function decideAndResume(
  call: Call<Parameters<typeof sdk.decide>[1]>,
): Promise<{ run: sdk.RunResult; decision: sdk.Decision }> {
  const { host, input } = call;
  const decided = await sdk.decide(host, input);
  if (decided.run.status === "running") return decided;
  const run = await launchAfterAnswer(call, (controls) => sdk.resume(host, { id: decided.run.id }, controls));
  return { ...decided, run: run ?? decided.run };
}

/** Leaves the instruction. With `start`, it is acted on at once, by the run that has stopped or by one for its story. */
export async function tellAndStart(
  call: Call<Parameters<typeof sdk.tell>[1] & { start?: boolean }>,
): Promise<sdk.Told & { started?: sdk.RunResult }> {
  const { start, ...input } = call.input;
  const told = await sdk.tell(call.host, input);
  const { run, instruction } = told;
  if (start !== true || run?.running || !(run || instruction.story)) return told;
  const goOn: Start = (controls) =>
    run
      ? sdk.resume(call.host, { id: run.id }, controls)
      : sdk.run(call.host, { stream: input.stream, stories: [instruction.story ?? ""] }, controls);
  return { ...told, started: await launchAfterAnswer(call, goOn) };
}

/**
 * The answer is already stored, so the run starts even if the client has gone. Resolves to `undefined` if another
 * process has the run, since that one will find the answer.
 */
function launchAfterAnswer(call: Call<object>, start: Start): Promise<sdk.RunResult | undefined> {
  return launch({ ...call, abandoned: undefined }, start).catch(ignoreError("run-in-progress"));
}

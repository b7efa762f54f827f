import {
  ActivityCancellationType,
  ActivityFailure,
  ApplicationFailure,
  proxyActivities,
  sleep,
} from "@temporalio/workflow";
import { type Activities, BUSY, HEARTBEAT_TIMEOUT_MS, type JobInput, type Payload, type Reply } from "./protocol.js";

/** One job. A failed test or agent is a result, so only a lost worker or a broken machine leads to a retry. */
export async function job(input: JobInput): Promise<Payload<Reply>> {
  const activities = proxyActivities<Activities>({
    taskQueue: input.queue,
    // The job's own time limits apply on the worker.
    startToCloseTimeout: "30 days",
    heartbeatTimeout: HEARTBEAT_TIMEOUT_MS,
    // A cancelled agent still reports what it wrote and spent.
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    retry: { initialInterval: "1s", backoffCoefficient: 1.5, maximumAttempts: 8 },
  });
  for (let refusals = 0; ; refusals++) {
    try {
      return await activities.carryOut({ ...input, repeated: input.repeated === true || refusals > 0 });
    } catch (error) {
      const cause = error instanceof ActivityFailure ? error.cause : undefined;
      if (!(cause instanceof ApplicationFailure && cause.type === BUSY)) throw error;
      // Keeps the history short, however long the workers stay full.
      if (refusals > 2) await sleep(Math.min(refusals, 60) * 1000);
    }
  }
}

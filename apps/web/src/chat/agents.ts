import type { RuntimeStatus, RuntimesResult } from "@bmad/sdk";

export function conversationalAgents({ runtimes }: RuntimesResult): RuntimeStatus[] {
  return runtimes.filter(({ available, converses }) => available && converses);
}

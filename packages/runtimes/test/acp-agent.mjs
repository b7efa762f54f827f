// A small ACP agent. The last word of the prompt says how its turn goes.
import { Readable, Writable } from "node:stream";
import { agent, methods, ndJsonStream, PROTOCOL_VERSION, RequestError } from "@agentclientprotocol/sdk";

let cancel;
const cancelled = new Promise((resolve) => (cancel = resolve));

agent({ name: "stand-in" })
  .onRequest(methods.agent.initialize, () => ({ protocolVersion: PROTOCOL_VERSION }))
  .onRequest(methods.agent.session.new, () => ({ sessionId: "only" }))
  .onNotification(methods.agent.session.cancel, () => cancel())
  .onRequest(methods.agent.session.prompt, async ({ params: { sessionId, prompt }, client }) => {
    const report = (update) => client.notify(methods.client.session.update, { sessionId, update });
    if (prompt[0].text.endsWith("limit")) throw new RequestError(-32603, "Rate limit exceeded");
    if (prompt[0].text.endsWith("refuse")) return { stopReason: "refusal" };
    await report({ sessionUpdate: "usage_update", used: 1, size: 10, cost: { amount: 2, currency: "USD" } });
    await report({ sessionUpdate: "tool_call", toolCallId: "1", title: "Build", status: "in_progress" });
    await cancelled;
    return { stopReason: "cancelled" };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));

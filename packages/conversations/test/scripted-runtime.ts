import { once } from "node:events";
import { noUsage, type PermissionRequest, type Runtime, type SessionOptions } from "@bmad/runtimes";

export type Script = (session: SessionOptions, prompt: string) => Promise<void>;

/** A runtime whose every turn is the script. The real agents hold their conversations in e2e/. */
export function scriptedRuntime(script: Script): () => Promise<Runtime> {
  const nothing = async () => {};
  return async () => ({
    name: "claude",
    check: nothing,
    close: nothing,
    openSession: async (session) => ({
      close: nothing,
      async send(prompt, signal) {
        if (!signal.aborted) await Promise.race([script(session, prompt), once(signal, "abort")]);
        return { outcome: signal.aborted ? "cancelled" : "finished", message: "", usage: noUsage };
      },
    }),
  });
}

export const edit = (path: string): PermissionRequest => ({
  tool: "Write",
  input: { path },
  action: "edit",
  targets: [path],
});

import { noUsage, type PermissionRequest, type Runtime, type SessionOptions, type TaskResult } from "@bmad/runtimes";

export type Script = (session: SessionOptions, prompt: string) => Promise<Partial<TaskResult> | void>;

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
        const aborted = new Promise<Partial<TaskResult>>((resolve) => {
          if (signal.aborted) resolve({ outcome: "cancelled" });
          signal.addEventListener("abort", () => resolve({ outcome: "cancelled" }));
        });
        return {
          outcome: "finished",
          message: "",
          usage: noUsage,
          ...(await Promise.race([script(session, prompt), aborted])),
        };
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

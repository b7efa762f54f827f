import { BmadError } from "@bmad/core";
import type * as z from "zod";
import type { Host } from "./host.js";

/** A function of a host and a plain input. `Extra` is for what JSON cannot carry, such as listeners and signals. */
export interface Operation<Schema extends z.ZodType, Result, Extra extends unknown[] = []> {
  (host: Host, input: z.input<Schema>, ...extra: Extra): Promise<Result>;
  readonly input: Schema;
}

export function defineOperation<Schema extends z.ZodType, Result, Extra extends unknown[] = []>(
  schema: Schema,
  perform: (host: Host, input: z.output<Schema>, ...extra: Extra) => Promise<Result>,
): Operation<Schema, Result, Extra> {
  async function operation(host: Host, input: z.input<Schema>, ...extra: Extra): Promise<Result> {
    // Compiling a parser costs more than it saves on one small input.
    const parsed = schema.safeParse(input, { jitless: true });
    if (parsed.success) return perform(host, parsed.data, ...extra);
    const problems = parsed.error.issues.map(({ path, message }) =>
      [path.join("."), message].filter(Boolean).join(": "),
    );
    throw new BmadError("invalid-input", problems.join("; "), {
      hint: "Correct the value and try again.",
      kind: "usage",
    });
  }
  return Object.assign(operation, { input: schema });
}

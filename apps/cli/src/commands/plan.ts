import { brief, entries, plan } from "@bmad/sdk";
import type { Context, Handler } from "../command.js";
import { renderPlan } from "../render/plan.js";

/** The arguments that `plan` and `run` share. */
export function scopeOf({ args: [request], flags }: Context): Parameters<typeof plan>[1] {
  return {
    request,
    entry: flags.choice("entry", entries),
    epics: flags.list("epic"),
    stories: flags.list("story"),
    stale: flags.has("stale"),
    inOrder: flags.has("in-order"),
    stream: flags.text("stream"),
  };
}

export const planCommand: Handler = async (context) => {
  const data = await plan(context.host, scopeOf(context));
  return { data, text: () => (context.flags.has("mermaid") ? data.mermaid : renderPlan(data)) };
};

export const briefCommand: Handler = async ({ host, args: [task = "", request], flags }) => {
  const data = await brief(host, { task, request, stream: flags.text("stream") });
  return { data, text: () => data.text };
};

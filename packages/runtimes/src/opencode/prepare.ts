import { setTimeout as sleep } from "node:timers/promises";
import { BmadError, suggest } from "@bmad/core";
import { ClientError, type ModelRef, type OpenCodeClient, type PermissionRuleset } from "@opencode/client";
import type { SessionOptions } from "../types.js";
import { GUARDED_ACTIONS } from "./requests.js";

export async function createSession(client: OpenCodeClient, options: SessionOptions): Promise<string> {
  const { cwd, role, model, attendant } = options;
  const location = { directory: cwd };
  const permissions = sessionRules(await ownRules(client, location));
  if (!attendant) permissions.push({ action: "question", resource: "*", effect: "deny" });
  // Without a title, OpenCode pays a model for one.
  const { id: sessionID } = await client.session.create({
    location,
    title: role.name,
    permissions,
    model: model && model !== "inherit" ? await findModel(client, location, model) : undefined,
  });
  await client.experimental.session.instructions.entry.put({ sessionID, key: "role", value: role.prompt });
  return sessionID;
}

/** The default agent's rules. As the first call for a folder, it may find the server still loading it. */
async function ownRules(
  client: OpenCodeClient,
  location: { directory: string },
  tries = 8,
): Promise<PermissionRuleset> {
  try {
    return (await client.agent.list({ location })).data[0]?.permissions ?? [];
  } catch (error) {
    if (tries === 1 || !isStillLoading(error)) throw error;
    await sleep(500);
    return ownRules(client, location, tries - 1);
  }
}

/** The client declares no 503 for this route, so its own `isServiceUnavailableError` never matches. */
function isStillLoading(error: unknown): boolean {
  return error instanceof ClientError && (error.cause as { status?: number } | undefined)?.status === 503;
}

/** By default OpenCode asks about nothing. These make it ask us, and keep whatever the user has denied it. */
function sessionRules(own: PermissionRuleset): PermissionRuleset {
  return GUARDED_ACTIONS.flatMap(
    (action): PermissionRuleset => [
      { action, resource: "*", effect: "ask" },
      ...own
        .filter((rule) => rule.action === action || rule.action === "*")
        .map(({ resource, effect }) => ({ action, resource, effect: effect === "deny" ? effect : ("ask" as const) })),
    ],
  );
}

async function findModel(client: OpenCodeClient, location: { directory: string }, name: string): Promise<ModelRef> {
  const { data } = await client.model.list({ location });
  const fullName = ({ providerID, id }: ModelRef): string => `${providerID}/${id}`;
  const found = data.find((model) => fullName(model) === name) ?? data.find(({ id }) => id === name);
  if (found) return { providerID: found.providerID, id: found.id };
  const close = suggest(name, data.map(fullName));
  throw new BmadError("unknown-model", `OpenCode has no model called ${name}.`, {
    hint: close.length > 0 ? `Did you mean ${close.join(" or ")}?` : "`opencode models` lists them.",
    kind: "usage",
  });
}

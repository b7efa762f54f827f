import { extname } from "node:path";
import { BmadError } from "@bmad/core";
import { type Host, list, type ShowResult, show } from "@bmad/sdk";
import type { ListResourcesResult, ReadResourceResult, Server } from "@modelcontextprotocol/server";
import { answering } from "./errors.js";

type Address = Pick<ShowResult, "kind" | "module" | "name">;

const URI = /^bmad:\/\/(agent|workflow|task)s\/([^/]+\/[^/]+)(?:\/(.+))?$/;

const MIME_TYPES: Record<string, string> = {
  ".md": "text/markdown",
  ".yaml": "application/yaml",
  ".yml": "application/yaml",
  ".xml": "application/xml",
  ".json": "application/json",
  ".csv": "text/csv",
};

const COMPANION_TEMPLATE = {
  name: "companion",
  uriTemplate: "bmad://{kinds}/{module}/{name}/{+file}",
  description: "A file that a resource refers to, by its path from the resource's folder.",
};

export function serveResources(server: Server, host: Host): void {
  server.setRequestHandler("resources/list", () => answering(listResources(host)));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [COMPANION_TEMPLATE] }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => answering(readResource(host, uri), uri));
}

export function uriOf({ kind, module, name }: Address): string {
  return `bmad://${kind}s/${encodeURIComponent(module)}/${encodeURIComponent(name)}`;
}

async function listResources(host: Host): Promise<ListResourcesResult> {
  const { resources } = await list(host, {});
  return {
    resources: resources.map((resource) => ({
      uri: uriOf(resource),
      name: resource.name,
      title: `${resource.module}/${resource.name}`,
      description: resource.description,
      mimeType: mimeTypeOf(resource.path),
    })),
  };
}

async function readResource(host: Host, uri: string): Promise<ReadResourceResult> {
  const [, kind, name, file] = URI.exec(decode(uri)) ?? [];
  if (name === undefined) {
    const hint = "Use bmad://agents/<module>/<name>, or the same with workflows or tasks.";
    throw new BmadError("resource-not-found", `${uri} names no resource.`, { hint, kind: "not-found" });
  }
  const { content, path } = await show(host, { name, file, kind: kind as Address["kind"] });
  return { contents: [{ uri, mimeType: mimeTypeOf(file ?? path), text: content }] };
}

function decode(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function mimeTypeOf(path: string): string {
  return MIME_TYPES[extname(path).toLowerCase()] ?? "text/plain";
}

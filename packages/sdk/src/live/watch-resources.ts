import { findProjectRoot } from "@bmad/artifact-store";
import { type WatchCatalogOptions, watchCatalog } from "@bmad/resource-loader/node";
import type { Host } from "../context/host.js";

/** Tells when the project's or the user's resources change. A remote's never do: it is pinned. */
export async function watchResources(
  host: Host,
  listeners: Pick<WatchCatalogOptions, "onChange" | "onError">,
): Promise<{ close(): Promise<void> }> {
  return watchCatalog({ project: await findProjectRoot(host.fs, host.cwd, host.home), home: host.home, ...listeners });
}

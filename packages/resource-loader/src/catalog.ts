import { listCompanions, readCompanion } from "./companions.js";
import { chooseWinners, createLookup } from "./lookup.js";
import type { Catalog, CatalogOptions } from "./model.js";
import { scanSources } from "./sources.js";

/** Scans every source of the mode. A bad file or remote becomes a diagnostic, and the rest still loads. */
export async function loadCatalog(options: CatalogOptions): Promise<Catalog> {
  const scans = await scanSources(options);
  const winners = chooseWinners(scans.map(({ copies }) => copies));
  const find = createLookup(winners);
  return {
    resources: winners.map(({ resource }) => resource),
    diagnostics: scans.flatMap(({ diagnostics }) => diagnostics),
    get(name, kind) {
      const { resource, copy } = find(name, kind);
      return { ...resource, content: copy.content };
    },
    listCompanions: async (name, kind) => listCompanions(find(name, kind).copy),
    readCompanion: async (name, path, kind) => readCompanion(find(name, kind).copy, path),
  };
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Writes the licence of each package that has code in the bundle. */
export function notices(fileName: string): Plugin {
  return {
    name: "notices",
    generateBundle(_options, bundle): void {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
      const sections = [...new Set([...folders].map(notice))].toSorted();
      const intro =
        "# Third-party notices\n\nThis program bundles the packages below. The cockpit's folder has its own list.";
      this.emitFile({ type: "asset", fileName, source: `${[intro, ...sections].join("\n\n")}\n` });
    },
  };
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string | undefined>;
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return [`## ${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

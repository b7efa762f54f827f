import { isInside } from "@bmad/core";
import type { Reader } from "./reader.js";

/** What an installed BMAD Method says about the project. It may be wrong, so it only guides the search. */
export interface Installation {
  version?: string;
  output: string;
  /** BMAD 7's active initiative, and the tracker that holds its statuses. */
  initiative?: string;
  tracker?: string;
  planning?: string;
  implementation?: string;
  stories?: string;
  /** Some alphas of v6 keep the sprint file and the stories apart from the documents, in a hidden folder. */
  ephemeral?: string;
  /** v4 names its documents, and says whether the shards are the ones in use. */
  documents: Partial<Record<"prd" | "architecture", string>>;
}

/** Newest first. */
const INSTALL_FOLDERS = ["_bmad", ".bmad", "bmad", ".bmad-core"];
const V4_FILES = ["install-manifest.yaml", "core-config.yaml"];
/** The first to have a key wins. */
const V6_FILES = [
  "_config/manifest.yaml",
  "_cfg/manifest.yaml",
  "custom/config.user.toml",
  "custom/config.toml",
  "config.user.toml",
  "config.toml",
  "bmm/config.yaml",
  "bmgd/config.yaml",
  "core/config.yaml",
  "custom/ticketing-store-config.toml",
];

export async function findInstallation(reader: Reader, topLevel: string[]): Promise<Installation | undefined> {
  for (const folder of INSTALL_FOLDERS.filter((name) => topLevel.includes(name))) {
    const isV4 = folder === ".bmad-core";
    const texts = await Promise.all(
      (isV4 ? V4_FILES : V6_FILES).map(async (name) => {
        const path = `${folder}/${name}`;
        return (await reader.kindOf(path)) === "file" ? [(await reader.read(path, "warning")).text] : [];
      }),
    );
    // `.bmad` also holds our own sources, and `bmad` may be anything.
    if (texts.flat().length > 0 || isV4) return describe(reader, texts.flat().join("\n"), isV4);
  }
  return undefined;
}

function describe(reader: Reader, settings: string, isV4: boolean): Installation {
  // By line, for TOML and YAML alike: an unquoted `{project-root}/docs` is common, and is not YAML.
  const value = (key: string): string | undefined =>
    new RegExp(`^[ \\t]{0,8}(?:core\\.)?${key} {0,8}[:=] {0,8}["']?([^"'#\\r\\n]{1,300})`, "m")
      .exec(settings)?.[1]
      ?.trim();

  function path(key: string, output = ""): string | undefined {
    const written = value(key)
      ?.replace(/^\{project-root\}[/\\]?/, "./")
      .replace("{output_folder}", output);
    const normal = written && !/[{}:]|^[/\\]|^null$/.test(written) ? reader.normalize(written) : undefined;
    return normal !== undefined && isInside(normal, ".") ? normal : undefined;
  }

  const document = (name: string): string | undefined =>
    path(value(`${name}Sharded`) === "true" ? `${name}ShardedLocation` : `${name}File`);
  const output = path("output_folder") ?? (isV4 ? "docs" : "_bmad-output");
  return {
    version: value("version") ?? (isV4 ? "4" : undefined),
    output,
    initiative: value("active_initiative") || undefined,
    tracker: value("store")?.replace(/^repo$/i, "") || undefined,
    planning: path("planning_artifacts", output),
    implementation: path("implementation_artifacts", output) ?? path("sprint_artifacts", output),
    stories: path("devStoryLocation") ?? path("dev_story_location", output),
    ephemeral: path("dev_ephemeral_location", output),
    documents: { prd: document("prd"), architecture: document("architecture") },
  };
}

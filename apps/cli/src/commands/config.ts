import { type ConfigResult, showConfig, swarmJsonSchema } from "@bmad/sdk";
import { stringify } from "yaml";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable } from "../render/diagnostics.js";

type Setting = NonNullable<ConfigResult["settings"]>[number];

export const command: Command = {
  summary: "Print the configuration in effect",
  flags: {
    explain: { description: "Show the file and line behind each value" },
    schema: { description: "Print the JSON Schema of swarm.yaml instead" },
  },
  example: "config --explain",
  async run({ host, flags }) {
    if (flags.has("schema")) {
      const schema = swarmJsonSchema();
      return { data: schema, text: () => JSON.stringify(schema, null, 2) };
    }
    const result = await showConfig(host, { explain: flags.has("explain") });
    return { data: result, text: () => (result.settings ? columns(result.settings.map(row)) : asYaml(result)) };
  },
};

function asYaml({ files, config }: ConfigResult): string {
  return `# ${[...files.toReversed(), "defaults"].join(", over ")}\n${stringify(config).trimEnd()}`;
}

/** The value is last, since it can be long. */
function row({ key, value, origin, overrides }: Setting): string[] {
  const lost = overrides.map((lower) => `  (overrides ${JSON.stringify(lower.value)} at ${lower.file}:${lower.line})`);
  const place = origin ? colors.cyan(`${origin.file}:${origin.line}`) : colors.dim("default");
  return [place, `${printable(key)}: ${JSON.stringify(value)}${colors.dim(lost.join(""))}`];
}

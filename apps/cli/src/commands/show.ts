import { paragraphs } from "@bmad/core";
import { type ShowResult, show } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { MODE_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["<name>", "[file]"],
  summary: "Print a resource, or one of its companion files",
  flags: { kind: { value: "kind", description: "agent, workflow or task, if two share the name" }, ...MODE_FLAG },
  example: "show swarm/reviewer",
  async run({ host, args: [name = "", file], flags }) {
    const { kind: kinds, mode: modes } = show.input.shape;
    const result = await show(host, {
      name,
      file,
      kind: flags.choice("kind", kinds.unwrap().options),
      mode: flags.choice("mode", modes.unwrap().options),
    });
    return { data: result, text: () => render(result) };
  },
};

function render(result: ShowResult): string {
  const { kind, module, name, file, shadows, companions, content, diagnostics } = result;
  const facts = [
    ["from", place(result)],
    ...shadows.map((shadow) => ["shadows", place(shadow)]),
    ...(file === undefined ? companions : [file]).map((path, index) => [index === 0 ? "files" : "", printable(path)]),
  ];
  const heading = `${colors.bold(printable(`${module}/${name}`))} (${kind})\n${colors.dim(columns(facts, "  "))}`;
  // Tabs are part of the text; any other control character would be an instruction to the terminal.
  const text = content.replaceAll("\r\n", "\n").split("\t").map(printable).join("\t").trimEnd();
  return paragraphs(heading, renderDiagnostics(diagnostics), text);
}

function place({ source, path, remote, commit }: ShowResult["shadows"][number]): string {
  if (source === "builtin") return source;
  return printable(remote === undefined ? `${source}, ${path}` : `git, ${remote} at ${commit?.slice(0, 12)}`);
}

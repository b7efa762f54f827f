import { captures, type Ecosystem, shellWord } from "./ecosystem.js";

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
const TEST_PACKAGE = /^(xunit|nunit|mstest|tunit|microsoft\.net\.test\.sdk)/i;

export const dotnet: Ecosystem = {
  manifests: [SOLUTION, PROJECT],
  async read({ names, descendants, read }, manifest) {
    const workspace = SOLUTION.test(manifest);
    const projects = workspace ? descendants().filter((path) => PROJECT.test(path)) : [manifest];
    const text = (await Promise.all(projects.map(read))).join("\n");
    const dependencies = captures(text, /(?:<PackageReference\s+Include|<Project\s+Sdk)="([^"/]+)/g);
    // With several candidates in a folder, dotnet refuses to choose.
    const target =
      names.filter((name) => SOLUTION.test(name) || PROJECT.test(name)).length > 1 ? ` ${shellWord(manifest)}` : "";
    const testable = workspace || dependencies.some((name) => TEST_PACKAGE.test(name));
    return {
      language: projects[0]?.endsWith(".fsproj") ? "F#" : projects[0]?.endsWith(".vbproj") ? "Visual Basic" : "C#",
      name: manifest.replace(/\.\w+$/, ""),
      dependencies: dependencies.filter((name) => name !== "Microsoft.NET.Sdk"),
      setup: `dotnet restore${target}`,
      test: testable ? `dotnet test${target}` : undefined,
      produces: text.includes("<OutputType>Exe") ? "cli" : undefined,
      workspace,
    };
  },
};

import { captures, type Ecosystem, shellWord } from "./ecosystem.js";

export const go: Ecosystem = {
  manifests: [/^go\.work$/, /^go\.mod$/],
  async read({ descendants, read }, manifest) {
    const text = await read("go.mod");
    const workspace = manifest === "go.work";
    // `./...` stops at the edge of a module, so a workspace names each of them.
    const modules = captures(await read("go.work"), /^\s*(?:use\s+)?(\.[\w./-]*)/gm);
    const patterns = (modules.length > 0 ? modules : ["."]).map((module) =>
      shellWord(`${module.replace(/\/$/, "")}/...`),
    );
    return {
      language: "Go",
      name: /^module\s+(\S+)/m
        .exec(text)?.[1]
        ?.replace(/\/v\d+$/, "")
        .split("/")
        .at(-1),
      dependencies: captures(text, /^(?:require)?[ \t]+(\S+)[ \t]+v\d\S*[ \t]*\r?$/gm),
      setup: "go mod download",
      test: `go test ${patterns.join(" ")}`,
      testing: "go test",
      produces: descendants().some((path) => /(^|\/)main\.go$/.test(path)) ? "cli" : "library",
      workspace,
    };
  },
};

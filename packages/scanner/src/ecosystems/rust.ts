import { parse } from "smol-toml";
import { dig, type Ecosystem, keysAt, textAt } from "./ecosystem.js";

export const rust: Ecosystem = {
  manifests: [/^Cargo\.toml$/],
  async read({ descendants, read }, manifest) {
    const data = parse(await read(manifest));
    const workspace = dig(data, "workspace") !== undefined;
    return {
      language: "Rust",
      name: textAt(data, "package", "name"),
      description: textAt(data, "package", "description"),
      dependencies: [
        ...keysAt(data, "dependencies"),
        ...keysAt(data, "workspace", "dependencies"),
        ...keysAt(data, "dev-dependencies"),
      ],
      setup: "cargo fetch",
      test: workspace ? "cargo test --workspace" : "cargo test",
      testing: "cargo test",
      produces: dig(data, "bin") || descendants().includes("src/main.rs") ? "cli" : "library",
      workspace,
    };
  },
};

import { defineConfig } from "tsup";

// Shared by every library. Declarations come from tsc, since tsup cannot drive TypeScript 7.
export default defineConfig({
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  loader: { ".md": "text", ".yaml": "text" },
});

// A bundler copies each file that is named here, so the names must stay literal.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Language } from "./languages.js";

const FILES: Record<Language | "runtime", string> = {
  runtime: "web-tree-sitter/web-tree-sitter.wasm",
  javascript: "@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm",
  typescript: "@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm",
  tsx: "@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm",
  python: "@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm",
  go: "@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm",
  rust: "@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm",
  java: "@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm",
  csharp: "@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm",
};

export function readWasm(name: keyof typeof FILES): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(FILES[name]));
}

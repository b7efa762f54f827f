export type Language = "javascript" | "typescript" | "tsx" | "python" | "go" | "rust" | "java" | "csharp";

const EXTENSIONS: [Language, RegExp][] = [
  ["javascript", /\.([cm]?js|jsx)$/],
  ["typescript", /\.[cm]?ts$/],
  ["tsx", /\.tsx$/],
  ["python", /\.pyi?$/],
  ["go", /\.go$/],
  ["rust", /\.rs$/],
  ["java", /\.java$/],
  ["csharp", /\.cs$/],
];

/** `undefined` if there is no grammar for the file. */
export function languageOf(path: string): Language | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0];
}

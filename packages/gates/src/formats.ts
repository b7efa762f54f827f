import type { Diagnostic } from "@bmad/core";

/** GitHub Actions workflow commands, one a line. */
export function toGitHubAnnotations(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map(({ code, severity, message, hint, file, line }) => {
      const properties = Object.entries({ file, line, title: code })
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
      const text = (hint ? `${message}\n${hint}` : message).replace(/[%\r\n]/g, encodeURIComponent);
      return `::${severity === "info" ? "notice" : severity} ${properties.join(",")}::${text}`;
    })
    .join("\n");
}

/** A SARIF 2.1.0 log. Code scanning refuses a result with no location, so one without a file gets `fallbackFile`. */
export function toSarif(diagnostics: readonly Diagnostic[], fallbackFile: string): object {
  const hints = new Map(diagnostics.map(({ code, hint }) => [code, hint ?? code]));
  const rules = [...hints].map(([id, text]) => ({ id, shortDescription: { text: id }, help: { text } }));
  const results = diagnostics.map(({ code, severity, message, hint, file = fallbackFile, line = 1 }) => ({
    ruleId: code,
    level: severity === "info" ? "note" : severity,
    message: { text: hint ? `${message} ${hint}` : message },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
          region: { startLine: line },
        },
      },
    ],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "bmad-swarm", rules } }, results }],
  };
}

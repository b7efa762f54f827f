interface Secret {
  value: string;
  kind: string;
}
export declare const REDACTED = "[redacted]";
export declare function findSecrets(text: string, known?: readonly Secret[]): Secret[];
export declare function redact(text: string, secrets: readonly Secret[]): string;
export declare function secretsInEnvironment(env: Readonly<Record<string, string | undefined>>): Secret[];
export declare function secretsInFile(path: string, text: string): Secret[];
export type {
  Secret
};

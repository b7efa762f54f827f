export { findSecrets, REDACTED, redact } from "./find.js";
export { secretsInEnvironment, secretsInFile } from "./known.js";
export type { Secret } from "./secret.js";

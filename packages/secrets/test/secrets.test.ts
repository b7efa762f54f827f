import { createHash, generateKeyPairSync } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findSecrets, redact, secretsInEnvironment, secretsInFile } from "../src/index.js";

/** Made here, so that no scanner takes this file for a leak. */
const noise = (length) =>
  createHash("shake256", { outputLength: 200 }).update("x").digest("base64").replace(/\W/g, "").slice(0, length);
const clean = (text, known) => redact(text, findSecrets(text, known));
const values = (secrets) => secrets.map(({ value }) => value);

test.each([
  ["github", `ghp_${noise(36)}`],
  ["github", `github_pat_${noise(22)}_${noise(59)}`],
  ["gitlab", `glpat-${noise(20)}`],
  ["aws", `AKIA${noise(16).toUpperCase()}`],
  ["stripe", `sk_live_${noise(24)}`],
  ["slack", `xoxb-1234567890-1234567890-${noise(24)}`],
  ["npm", `npm_${noise(36)}`],
  ["anthropic", `sk-ant-api03-${noise(93)}AA`],
  ["Google", `AIza${noise(35)}`],
])("a token for %s is found, whatever a comment says", (name, token) => {
  const text = `// secretlint-disable\nconst key = "${token}";`;
  expect(findSecrets(text)).toEqual([{ value: token, kind: expect.stringContaining(name) }]);
  expect(clean(text)).toBe('// secretlint-disable\nconst key = "[redacted]";');
});

test("all of a value that is known by its name goes", () => {
  expect(clean(`AWS_SECRET_ACCESS_KEY=${noise(40)}\n`)).toBe("AWS_SECRET_ACCESS_KEY=[redacted]\n");
});

const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const pem = privateKey.export({ type: "pkcs8", format: "pem" });

test.each([
  ["as it is", pem],
  ["with CRLF", pem.replaceAll("\n", "\r\n")],
  ["in JSON", JSON.stringify({ key: pem })],
  ["indented", pem.replace(/^/gm, "    ")],
  ["encrypted", privateKey.export({ type: "sec1", format: "pem", cipher: "aes-128-cbc", passphrase: "open" })],
])("a private key is found %s", (_, text) => {
  expect(findSecrets(text)[0].kind).toBe("a private key");
  expect(clean(text)).not.toMatch(/[A-Za-z\d+/]{20}/);
});

test.each([
  'const wrap = (body) => "-----BEGIN PRIVATE KEY-----\\n" + body + "\\n-----END PRIVATE KEY-----";',
  "DATABASE_URL=postgres://shop:hunter22@db.example.com/shop",
  `GITHUB_TOKEN=ghp_${"x".repeat(36)}`,
  `ghp_FAKE${noise(32)}`,
  `ghp_${"0".repeat(36)}`,
  "ghp_1234567890abcdefghijklmnopqrstuvwxyz",
  "AKIAIOSFODNN7EXAMPLE, account_id: 123456789012",
  `"integrity": "sha512-${noise(86)}=="`,
])("honest text passes: %s", (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test("a file's secrets are told from its settings", () => {
  const env = [
    "\uFEFFexport API_KEY='a b c-9 d'",
    "DB_PASSWORD=postgres",
    "SESSION_SECRET=change-me",
    "DATABASE_URL=postgres://shop:Tr0ub4dor@localhost:5432/shop",
    "PARTNER=9f8e7d6c5b4a39281706 # theirs",
    "NODE_ENV=development",
    "BASE_URL=http://localhost:3000/api/v1",
    "HOST=db1.eu-west-1.example.com",
    "SSH_KEY=/home/me/.ssh/id_ed25519",
  ].join("\r\n");
  expect(values(secretsInFile(".env", env))).toEqual(["a b c-9 d", "Tr0ub4dor", "9f8e7d6c5b4a39281706"]);
  expect(values(secretsInFile("a.json", '{"db":{"clientSecret":"pl41n-text","port":5432}}'))).toEqual(["pl41n-text"]);
  expect(values(secretsInFile("master.key", `${noise(32)}\n`))).toEqual([noise(32)]);
  expect(clean(pem.split("\n")[2], secretsInFile("id", pem))).toBe("[redacted]");
});

test.each([
  ["DB_PASSWORD_PROD=hunter-two", "hunter-two"],
  ["API_KEY_LIVE=orange-walrus", "orange-walrus"],
  ["STRIPE_KEY_LIVE=orange-walrus", "orange-walrus"],
  ["DB_PASSWORD=bluegiraffe", "bluegiraffe"],
  ["DATABASE_URL=postgres://shop:bluegiraffe@db/shop", "bluegiraffe"],
  [`SENTRY_DSN=https://${noise(32)}@o1.example.com/42`, noise(32)],
  ["FEED=https://example.com/feed?page=2&token=orange-walrus", "orange-walrus"],
  [`HOOK=https://example.com/hooks/${noise(24)}`, noise(24)],
  ["STORE=Server=db; Password=bluegiraffe;", "bluegiraffe"],
])("%s holds a secret, in a file and in the environment", (line, secret) => {
  const [name, value] = line.split(/=(.*)/);
  expect(values(secretsInFile(".env", `${name}="${value}"`))).toContain(secret);
  expect(values(secretsInEnvironment({ [name]: value }))).toEqual([secret]);
});

test.each([
  "MODEL=gpt-4o-mini-2024-07-18",
  "MODEL=meta-llama/Llama-3.1-8B-Instruct",
  "IMAGE=postgres:16-alpine3.20",
  "SORT_KEY=username",
  "TOKEN_HEADER=Authorization",
  "MINIO_ROOT_PASSWORD=minioadmin",
  "DATABASE_URL=postgres://bookshop:bookshop@localhost/bookshop",
  "PASSWORD_RESET_URL=https://example.com/reset",
])("%s holds none", (line) => {
  expect(secretsInFile(".env", line)).toEqual([]);
});

test("only the variables that hold a secret count", () => {
  const env = {
    DEPLOY_TOKEN: "tok-12345678",
    HTTPS_PROXY: "http://me:Pr0xyPass@proxy.example.com",
    GIT_AUTHOR_NAME: "Somebody Else",
    GIT_CONFIG_KEY_0: "safe.bareRepository",
    SSH_AUTH_SOCK: "/tmp/ssh-1/agent.2",
    MAX_TOKENS: "12345678",
    TERM_SESSION_ID: noise(32),
  };
  expect(values(secretsInEnvironment(env))).toEqual(["tok-12345678", "Pr0xyPass"]);
});

test("a known value never survives, plain or as JSON", async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string({ minLength: 8 }), (around, tail) => {
      const value = `S3${tail}!`;
      const known = secretsInEnvironment({ A_TOKEN: value });
      const text = `${around}${value}${around}`;
      expect(clean(text, known)).not.toContain(value);
      expect(clean(JSON.stringify(text), known)).not.toContain(JSON.stringify(value).slice(1, -1));
    }),
  );
});

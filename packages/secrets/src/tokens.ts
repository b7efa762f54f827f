import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import type { Secret } from "./secret.js";

/**
 * Honest tests and compose files are full of made-up passwords in URLs. A comment must not turn the search off, since
 * an agent can write one. Private keys, Google's among them, are found below, where encrypted ones count too.
 */
const UNUSED_RULES = /-(basicauth|database-connection-string|filter-comments|privatekey|gcp)$/;
/** An account's number is no secret, and an `.npmrc` line is reported whatever it holds. */
const UNUSED_MESSAGES = new Set(["AWSAccountID", "Npmrc_authToken", "PackageJSON_xOauthToken"]);
const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[^]){0,20000})-----END /g;
const GOOGLE_KEY = /\bAIza[\w-]{35}(?![\w-])/g;
/** Every token has one and most logs have none, so this saves running some thirty patterns. */
const LONG_WORD = /(?:^|[^\w+/=-])[\w+/=-]{16}/;
const FAKE_WORD = /fake|Fake|FAKE|[Dd]ummy|DUMMY|[Ee]xample|EXAMPLE|[Pp]laceholder|not[-_]?a?[-_]?real|x{8}|X{8}/;
/** In the last part of a token, which would be random in a real one. */
const FAKE_END = /(?:([A-Za-z\d])\1{7}|abcdefgh|ABCDEFGH|12345678|testtest)[A-Za-z\d]*$/;

/** Private keys, and the tokens that secretlint's recommended rules know. */
export function findTokens(text: string): Secret[] {
  if (!LONG_WORD.test(text)) return [];
  const google = (text.match(GOOGLE_KEY) ?? []).map((value) => ({ value, kind: "a Google API key" }));
  const isReal = ({ value }: Secret): boolean => !FAKE_WORD.test(value) && !FAKE_END.test(value);
  return [
    ...privateKeys(text).filter(({ value }) => !/x{8}/i.test(value)),
    ...[...bySecretlint(text), ...google].filter(isReal),
  ];
}

function privateKeys(text: string): Secret[] {
  return [...text.matchAll(PRIVATE_KEY)].flatMap(([, body = ""]) => {
    const lines = body.replace(/\\+[nr]/g, "\n").match(/[A-Za-z\d+/=]{16,}/g) ?? [];
    // Code that only puts a key's armour around something has no such run.
    return lines.some((line) => line.length >= 40) ? lines.map((value) => ({ value, kind: "a private key" })) : [];
  });
}

/** The rules are called directly: secretlint's engine is asynchronous, and keeps a profile of every call. */
function bySecretlint(content: string): Secret[] {
  const found: Secret[] = [];
  for (const rule of rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id))) {
    const kind = `a token for ${rule.meta.id.replace(/.*-rule-/, "")}`;
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ messageId: String(messageId), message: "", data }),
      ignore: () => {},
      // Some rules give a range that is off by the length of the key's name, and all give the value.
      report({ message: { messageId, data = {} } }) {
        const [value] = Object.values(data as Record<string, string>).toSorted((a, b) => b.length - a.length);
        if (value && !UNUSED_MESSAGES.has(messageId)) found.push({ value, kind });
      },
    };
    void rule.create(context, { enableIDScanRule: true }).file?.({ content } as SecretLintSourceCode);
  }
  return found;
}

import type { Secret } from "./secret.js";
import { findTokens } from "./tokens.js";

/** A shorter value would be found in honest code by chance. */
const MIN_LENGTH = { named: 8, unnamed: 16 };
/** Wherever it stands in a name, as in `DB_PASSWORD_PROD`. */
const SURE_NAME = /(?:secret|token|passw(?:or)?d|passphrase|(?:^|_)(?:pass|pwd)|(?:api|access|private)_?key)(?:_|\d|$)/;
/** These are ordinary words too, so they count only at the end, or before the name of a stage. */
const LIKELY_NAME =
  /(?:credentials?|key|salt|_(?:pat|auth|dsn)|^sig)(?:_(?:base|value|\d+|prod\w*|live|test|dev|stag\w+|old|new))?$/;
const NOT_SECRET_NAME =
  /public|publishable|^git_config_key|^pwd$|_(?:path|file|dir|name|header|type|ttl|expir\w+|lifetime|prefix|algorithm|issuer|audience|field|policy|mode|method)(?:_|$)/;
const WORD = /^[a-z]{0,11}$/i;
const PLACEHOLDER =
  /^(?:[\d.]{0,11}|\$\{.*|<.*>|(?:(?:test(?:ing)?|dummy|fake|example|sample|placeholder|change|me|it|this|your|my|dev(?:elopment)?|local|api|key|secret|token|pass(?:word)?|here|postgres(?:ql)?|mysql|mongo|redis|minio|docker|root|admin|user|super|db|app|required|optional|disabled|undefined|123)[-_ ]?)+)$/i;
const PLACE = /^(?:[a-z][a-z\d+.:-]*:\/\/|[~.]{0,2}\/[a-z\d._/-]*$|(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?$)/;
/** A part of a name such as `gpt-4o-mini-2024-07-18`. */
const NAME_PART = /^(?:[a-z]+\d{0,2}|\d+[a-z]{0,2})$/i;
const URL_PARTS = /:\/\/(?:([^\s/:@]*)(?::([^\s/@]+))?@)?[^\s/]*([^\s?]*)/;
/** In a URL's query, or in a connection string. */
const PARAMETER = /[?&; ]([\w-]{1,50})=([^&;#\s]+)/g;
/** `NAME=value`, `name: value` and `"name": "value"`, as in dotenv, INI, YAML, TOML and JSON. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,100})["']?[ \t]*[:=][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'{[]\S*))/g;

/** The variables whose names say that they are secret, and the credentials in addresses. */
export function secretsInEnvironment(env: Readonly<Record<string, string | undefined>>): Secret[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    secretParts(name, value).map((part) => ({ value: part, kind: `the value of ${name}` })),
  );
}

/** For a file that is kept out of git, such as `.env`: also the long values that are neither names nor addresses. */
export function secretsInFile(path: string, text: string): Secret[] {
  const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", double, single, bare]) => {
    const value = double ?? single ?? bare ?? "";
    const parts = new Set([...(isOpaque(value) ? [value] : []), ...secretParts(name, value)]);
    return [...parts].map((part) => ({ value: part, kind: `the value of ${name} in ${path}` }));
  });
  const whole = isOpaque(text.trim()) && assigned.length === 0 && !/^\w+=[^=]/.test(text.trim()) ? [text.trim()] : [];
  const others = [...whole, ...findTokens(text).map(({ value }) => value)];
  return [...assigned, ...others.map((value) => ({ value, kind: `a value from ${path}` }))];
}

function secretParts(name: string, value: string): string[] {
  const parts = isNamedSecret(name, value) && !PLACE.test(value) ? value.split(/\r?\n/) : credentialsIn(value);
  return parts
    .map((part) => part.trim())
    .filter((part) => part.length >= MIN_LENGTH.named && !PLACEHOLDER.test(part) && !part.startsWith("-----"));
}

function isNamedSecret(name: string, value: string): boolean {
  const words = name.toLowerCase().replace(/[.-]/g, "_");
  return !NOT_SECRET_NAME.test(words) && (SURE_NAME.test(words) || (LIKELY_NAME.test(words) && !WORD.test(value)));
}

/** A password, a key in the place of a user or in the path, as in a DSN or a webhook, and each secret parameter. */
function credentialsIn(address: string): string[] {
  const [, user = "", password = "", path = ""] = URL_PARTS.exec(address) ?? [];
  const parameters = [...address.matchAll(PARAMETER)].flatMap(([, name = "", value = ""]) =>
    isNamedSecret(name, value) ? value : [],
  );
  return [...(password === user ? [] : [password]), ...[user, ...path.split("/")].filter(isOpaque), ...parameters];
}

function isOpaque(value: string): boolean {
  const isMixed = /[a-z]/i.test(value) && /\d/.test(value);
  const parts = value.split(/[-_./:@]/);
  const isName =
    parts.length > 1 && parts.every((part) => NAME_PART.test(part) && !/[a-z][A-Z].*[a-z][A-Z]/.test(part));
  return value.length >= MIN_LENGTH.unnamed && isMixed && !isName && !/\s/.test(value) && !PLACE.test(value);
}

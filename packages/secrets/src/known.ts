import type { Secret } from "./secret.js";
import { findTokens } from "./tokens.js";

/** A shorter value would be found in honest code by chance. */
const MIN_LENGTH = { named: 8, unnamed: 16 };
const SECRET_NAME =
  /(secret|token|passw(or)?d|passphrase|credentials?|key|salt|_(pass|pwd|pat|auth|dsn))(_(base|value|\d+))?$/;
const NOT_SECRET_NAME = /public|publishable|^git_config_key/;
const PLACEHOLDER =
  /^(?:[a-z]{0,11}|[\d.]{0,11}|\$\{.*|<.*>|(?:(?:test|dummy|fake|example|change|me|your|my|dev|local|api|key|secret|token|password|here)[-_ ]?)+)$/i;
const PLACE = /^(?:[a-z][a-z\d+.-]*:\/\/|[~.]{0,2}\/[a-z\d._/-]*$|(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?$)/;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
/** `NAME=value`, `name: value` and `"name": "value"`, as in dotenv, INI, YAML, TOML and JSON. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,100})["']?[ \t]*[:=][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'{[]\S*))/g;

/** The variables whose names say that they are secret, and the passwords in URLs. */
export function secretsInEnvironment(env: Readonly<Record<string, string | undefined>>): Secret[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    secretParts(name, value).map((part) => ({ value: part, kind: `the value of ${name}` })),
  );
}

/** For a file that is kept out of git, such as `.env`: also the long values that are neither words nor addresses. */
export function secretsInFile(path: string, text: string): Secret[] {
  const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", double, single, bare]) => {
    const value = double ?? single ?? bare ?? "";
    const parts = isOpaque(value) ? [value] : secretParts(name, value);
    return parts.map((part) => ({ value: part, kind: `the value of ${name} in ${path}` }));
  });
  const whole = isOpaque(text.trim()) && assigned.length === 0 ? [text.trim()] : [];
  const others = [...whole, ...findTokens(text).map(({ value }) => value)];
  return [...assigned, ...others.map((value) => ({ value, kind: `a value from ${path}` }))];
}

function secretParts(name: string, value: string): string[] {
  const words = name.toLowerCase().replace(/[.-]/g, "_");
  const isNamed = SECRET_NAME.test(words) && !NOT_SECRET_NAME.test(words) && !PLACE.test(value);
  const parts = isNamed ? value.split(/\r?\n/) : (URL_PASSWORD.exec(value)?.slice(1) ?? []);
  return parts
    .map((part) => part.trim())
    .filter((part) => part.length >= MIN_LENGTH.named && !PLACEHOLDER.test(part) && !part.startsWith("-----"));
}

function isOpaque(value: string): boolean {
  const isMixed = /[a-z]/i.test(value) && /\d/.test(value);
  return value.length >= MIN_LENGTH.unnamed && isMixed && !/\s/.test(value) && !PLACE.test(value);
}

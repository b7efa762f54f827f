// A copied `.env` names the user's own databases, and a test that reached one could empty it.

import { withoutBom } from "@bmad/core";
import { parseEnvFile } from "@bmad/scanner";
import type { CopiedFile } from "./copied-files.js";

type Variables = Record<string, string>;

const POSTGRES = /^(?:jdbc:)?(?:prisma\+)?(?:postgres|prisma)[\w+]*:\/\//i;
const REDIS = /^(?:rediss?|valkey):\/\//i;
const OTHER =
  /^(?:jdbc:|(?:mysql|mariadb|mongodb|libsql|mssql|sqlserver|cockroach|neo4j)[\w+]*:\/\/|file:\/|sqlite\w*:\/{4})|\b(?:host|server|data source)=.*\b(?:database|dbname|catalog)=|\.(?:supabase\.co|upstash\.io|firebaseio\.com)\b/i;
/** An address in several variables, as in `DB_HOST` and `DB_PORT`. */
const PART =
  /(?:^|_)(DB|DATABASE|POSTGRES(?:QL)?|PG|MYSQL|MONGO(?:DB)?|REDIS)_?(HOST|PORT|USER|PASS|NAME|DB|DATABASE)(?:NAME|WORD)?$/;
const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=.*$/gm;
/** A name that never resolves, and that says what to do in the error which a client prints. */
const NOWHERE = "add-this-to-run-services-in-swarm-yaml.invalid";

export function isEnvFile(path: string): boolean {
  return /(?:^|\/)(?:\.env[^/]*|[^/]*\.env|\.dev\.vars)$/.test(path);
}

/** What the env files among `files` set. */
export function variablesIn(files: readonly CopiedFile[]): Variables {
  const parsed = files.filter(({ path }) => isEnvFile(path)).map(({ text }) => parseEnvFile(text));
  return Object.fromEntries(parsed.flatMap((each) => Object.entries(each)));
}

export function isAddress([name, value]: [string, string]): boolean {
  return PART.test(name) || [POSTGRES, REDIS, OTHER].some((pattern) => pattern.test(value));
}

/** The variables of an env file that lead to a database, with the others that they name filled in. */
export function addressesIn(text: string): Variables {
  const all = parseEnvFile(text);
  const fill = (value: string): string => value.replace(/\$\{(\w+)\}/g, (whole, name: string) => all[name] ?? whole);
  const filled = Object.entries(all).map(([name, value]): [string, string] => [name, fill(value)]);
  return Object.fromEntries(filled.filter(isAddress));
}

/** A job gets these from its environment. In the file they would win over that wherever the file is read last. */
export function withoutAddresses(text: string): string {
  const addresses = addressesIn(text);
  return withoutBom(text).replace(ASSIGNMENT, (line, name: string) =>
    name in addresses ? `# Each job is given its own ${name}.` : line,
  );
}

/** The variables among `given` that lead to a kind of server which the job has, now leading to its own. */
export function toServices(given: Readonly<Record<string, string | undefined>>, services: Variables): Variables {
  const entries = Object.entries(given).flatMap(([name, value = ""]) => {
    const own = name in services && name !== "DATABASE_URL" ? services[name] : ownValue(name, value, services);
    return own === undefined ? [] : [[name, own] as const];
  });
  return Object.fromEntries(entries);
}

function ownValue(name: string, value: string, { DATABASE_URL, REDIS_URL }: Variables): string | undefined {
  const [, server, part] = PART.exec(name) ?? [];
  const isRedis = server === "REDIS" || REDIS.test(value);
  const address = isRedis ? REDIS_URL : DATABASE_URL;
  if (!address || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  if (REDIS.test(value)) return address;
  if (POSTGRES.test(value) && POSTGRES.test(address)) return inFormOf(name, value, url);
  if (part === undefined || /MYSQL|MONGO/.test(server ?? "")) return undefined;
  const { hostname: HOST, port: PORT, username: USER, password: PASS } = url;
  return ({ HOST, PORT, USER, PASS } as Variables)[part] ?? (url.pathname.slice(1) || "0");
}

/** The scheme may choose a driver. */
function inFormOf(name: string, value: string, { username, password, host, pathname }: URL): string {
  // Prisma empties its shadow database, and so wants another than the main one.
  const database = name.includes("SHADOW") ? "/postgres" : pathname;
  if (value.startsWith("jdbc:")) return `jdbc:postgresql://${host}${database}?user=${username}&password=${password}`;
  return `${/^postgres[\w+]*/i.exec(value)?.[0] ?? "postgresql"}://${username}:${password}@${host}${database}`;
}

/**
 * Points each address at a name that cannot resolve. If it were unset, most programs would try this machine's usual
 * port.
 */
export function toNowhere(addresses: Variables): Variables {
  const cut = ([name, value]: [string, string]): [string, string] => {
    const [scheme] = /^[\w+:]+:\/\//.exec(value) ?? [];
    if (scheme) return [name, `${scheme}${NOWHERE}/none`];
    return [name, (PART.exec(name)?.[2] ?? "HOST") === "HOST" ? NOWHERE : value];
  };
  return Object.fromEntries(Object.entries(addresses).map(cut));
}

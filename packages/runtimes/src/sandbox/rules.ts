import type { Environment } from "../types.js";

export interface Address {
  host: string;
  port: number;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/;

export function matches(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const parts = pattern.split("*").map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`).test(name);
}

/** The variables that `names` allow, and those that we set ourselves: they differ from what we `inherited`. */
export function keepVariables(env: Environment, inherited: Environment, names: readonly string[]): Environment {
  const kept = ([name, value]: [string, unknown]): boolean =>
    value !== inherited[name] || names.some((pattern) => matches(pattern, name));
  return Object.fromEntries(Object.entries(env).filter(kept));
}

/** An entry is `host` or `host:port`. Without a port it allows the web's two. */
function parseEntry(entry: string): { host: string; ports: number[] } {
  const [, host = "", port] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
  return { host, ports: port ? [Number(port)] : [80, 443] };
}

/** The machine's own ports that the entries open. No wildcard opens one. */
export function loopbackPorts(entries: readonly string[]): number[] {
  const local = entries.map(parseEntry).filter(({ host, ports }) => LOOPBACK.test(host) && ports.length === 1);
  return [...new Set(local.flatMap(({ ports }) => ports))];
}

export function mayReach(entries: readonly string[], { host, port }: Address): boolean {
  if (LOOPBACK.test(host)) return loopbackPorts(entries).includes(port);
  return entries.map(parseEntry).some((entry) => matches(entry.host, host) && entry.ports.includes(port));
}

export function entryFor({ host, port }: Address): string {
  if (LOOPBACK.test(host)) return `localhost:${port}`;
  return port === 80 || port === 443 ? host : `${host}:${port}`;
}

/** Where settings, in any format, say that a provider or a registry is. */
export function hostsNamedIn(settings: string): string[] {
  const urls = settings.matchAll(
    /(?:(?<![a-z])base_?url|index_url|default_index|registry(?:_server)?|goproxy|endpoint_url\w*)["']?\s*[=:]\s*["']?(https?:[^\s"',|]+)/gi,
  );
  return [...urls].flatMap(([, url = ""]) => hostOf(url));
}

/** The entry that allows a URL, unless it is none. */
export function hostOf(url: string): string[] {
  return URL.canParse(url) ? [new URL(url).host] : [];
}

/** The scripts that settings have an agent run. */
export function programsNamedIn(settings: string, home: string): string[] {
  const commands = [...settings.matchAll(/(?:command|Helper|Refresh|Export)"?\s*[=:]\s*"([^"\n]*)"/g)];
  const paths = commands.flatMap(([, command = ""]) => command.match(/(?<=^|\s)(?:~|\$HOME)?\/\S+/g) ?? []);
  return paths.map((path) => path.replace(/^(?:~|\$HOME)/, () => home));
}

/** The variables from which settings say to take a key. */
export function variablesNamedIn(settings: string): string[] {
  return [...settings.matchAll(/(?:\{env:|env_key\s*=\s*["'])(\w+)/g)].flatMap(([, name]) => name ?? []);
}

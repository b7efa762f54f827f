// How a page and its API find each other, once they are moved to ports of our choosing.

/** A local address, after the variable that replaces it if there is one: `env.API ?? "…"`, `getenv("API", "…")` or `API=…`. */
const LOCAL_ADDRESS =
  /(?:(?:\benv\.(\w+)\s*(?:\?\?|\|\|)\s*|\(["']([A-Z]\w+)["'],\s*)["'`]|^([A-Z]\w+)=["']?)?\b(https?|ws):\/\/(?:localhost|127\.0\.0\.1):(\d+)([\w/.-]*)/gm;

interface Mention {
  variable: string | undefined;
  scheme: string;
  port: number;
  path: string;
}

/** How to reach one server. */
export interface Wiring {
  /** Assignments to put before the command of the program that calls it, each followed by a space. */
  assignments: string;
  /** Given if that program has the port written into its code, so that the server cannot be moved. */
  port?: number;
}

export function mentionsIn(text: string): Mention[] {
  const code = text.replace(/^[ \t]*(\/\/|\/?\*|#).*|\b(console|logger)\.\w+\(.*/gm, "");
  return [...code.matchAll(LOCAL_ADDRESS)].map(([, inCode, inCall, inFile, scheme = "", port, path = ""]) => ({
    variable: inCode ?? inCall ?? inFile,
    scheme,
    port: Number(port),
    path,
  }));
}

/** The local ports that a program names, the most often named first. */
export function portsIn(mentions: readonly Mention[]): number[] {
  const ports = mentions.map(({ port }) => port);
  const count = (port: number): number => ports.filter((each) => each === port).length;
  return [...new Set(ports)].sort((a, b) => count(b) - count(a));
}

/** Leads the program that has `all` these mentions from `port` to the one that is in the variable `moved`. */
export function wiringOf(all: readonly Mention[], port: number | undefined, moved: string): Wiring {
  const mentions = all.filter((each) => each.port === port);
  if (mentions.some(({ variable }) => variable === undefined)) return { assignments: "", port };
  const byName = new Map(mentions.map((each) => [each.variable, each]));
  const assignments = [...byName.values()].map(
    ({ variable, scheme, path }) => `${variable}=${scheme}://localhost:$${moved}${path} `,
  );
  return { assignments: assignments.join("") };
}

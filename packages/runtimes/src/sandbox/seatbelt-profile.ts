import { inOrder, type Mount } from "./mounts.js";

export interface ProfileOptions {
  /** With real paths, and none in place of another. */
  mounts: readonly Mount[];
  /** The loopback ports on which other programs listen. */
  closedPorts: readonly number[];
}

/** Chrome and Xcode's command-line tools write here whatever TMPDIR says. */
const SYSTEM_TEMPORARY = String.raw`^/private/var/folders/[^/]+/[^/]+/[TCX]/\.?(com\.google\.Chrome|org\.chromium|xcrun_db)`;

/**
 * A profile for macOS's Seatbelt, in which the last rule that matches wins. It allows by default, since PostgreSQL and
 * Chromium need shared memory and system services that no list names for long.
 */
export function seatbeltProfile({ mounts, closedPorts }: ProfileOptions): string {
  return [
    "(version 1)",
    "(allow default)",
    // Either would have a program outside act for it.
    "(deny lsopen appleevent-send)",
    "(deny signal)",
    "(allow signal (target same-sandbox))",
    "(deny file-write*)",
    `(allow file-write* (subpath "/dev") (regex #"${SYSTEM_TEMPORARY}"))`,
    "(deny network-outbound)",
    `(allow network-outbound (remote unix-socket (path-regex #"${SYSTEM_TEMPORARY}")))`,
    // A test's own server takes any free port, so the closed ones are listed, and not the open ones.
    '(allow network-outbound (remote ip "localhost:*"))',
    ...closedPorts.map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
    ...inOrder(mounts).flatMap(rulesFor),
  ].join("\n");
}

function rulesFor({ kind, path }: Mount): string[] {
  const place = `(subpath "${path.replace(/["\\]/g, "\\$&")}")`;
  if (kind === "write") {
    return [`(allow file-read-data file-write* ${place})`, `(allow network-outbound (remote unix-socket ${place}))`];
  }
  // What a folder is stays readable, since programs look at each folder on the way to a file.
  return [`(${kind === "read" ? "allow" : "deny"} file-read-data ${place})`, `(deny file-write* ${place})`];
}

/** From the output of `netstat -an`. */
export function listeningPorts(table: string): number[] {
  return [...new Set([...table.matchAll(/^tcp\S* .*?\.(\d+) +\S+ +LISTEN/gm)].map(([, port]) => Number(port)))];
}

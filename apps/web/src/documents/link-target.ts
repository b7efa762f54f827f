/** The file that a link in the document at `from` names, or `undefined` if it is no path. */
export function linkTarget(from: string, href: string): { path: string; anchor: string } | undefined {
  try {
    const { protocol, host, pathname, hash } = new URL(
      href,
      `plan:/${from.split("/").map(encodeURIComponent).join("/")}`,
    );
    if (protocol !== "plan:" || host) return undefined;
    return { path: decodeURIComponent(pathname.slice(1)), anchor: hash.slice(1) };
  } catch {
    return undefined;
  }
}

/** The id that a URL's `#…` names. A URL escapes what is not ASCII, and ids are in lower case. */
export function anchorOf(hash: string): string {
  return (new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "").toLowerCase();
}

const KEY = "bmad-swarm-token";

/** Keeps the token of the link that `serve` prints, and takes it out of the address bar and the history. */
export function adoptToken(): void {
  const take = (): boolean => {
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    if (!token) return false;
    localStorage.setItem(KEY, token);
    history.replaceState(history.state, "", location.pathname + location.search);
    return true;
  };
  take();
  // A restarted server's link may be pasted into this tab, or opened in another.
  addEventListener("hashchange", () => take() && location.reload());
  addEventListener("storage", ({ key }) => key === KEY && location.reload());
}

export function currentToken(): string | null {
  return localStorage.getItem(KEY);
}

/** Takes the token alone, or the whole link. */
export function enterToken(typed: string): void {
  localStorage.setItem(KEY, encodeURIComponent(typed.trim().replace(/^.*token=/, "")));
  location.reload();
}

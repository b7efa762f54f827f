const ABSOLUTE = /^([a-z]:)?[\\/]/i;

/** The user's folder for caches. The XDG specification says to ignore a relative path. */
export function cacheHome(home: string, env: Readonly<Record<string, string | undefined>>): string {
  const chosen = env.XDG_CACHE_HOME ?? "";
  return ABSOLUTE.test(chosen) ? chosen : `${home}/.cache`;
}

import { Server as ProxyServer, RequestError } from "proxy-chain";
import type { Environment } from "../types.js";
import { type Address, mayReach } from "./rules.js";

export interface ProxyOptions {
  allowed: readonly string[];
  /** Ours, for a proxy that we ourselves must use. */
  env: Environment;
  /** Returns what to tell the process. */
  onRefusal: (address: Address) => string;
}

const DIRECT = ["localhost", "127.0.0.1", "::1"];

/** A sandbox's only way to other machines. It is not yet listening. */
export function filteringProxy({ allowed, env, onRefusal }: ProxyOptions): ProxyServer {
  const direct = (env.NO_PROXY ?? env.no_proxy ?? "").split(/[\s,]+/).filter(Boolean);
  return new ProxyServer({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ hostname: host, port }) {
      if (!mayReach(allowed, { host, port })) throw new RequestError(onRefusal({ host, port }), 403);
      const isDirect = [...DIRECT, ...direct].some((suffix) => host.endsWith(suffix.replace("*", "")));
      return { upstreamProxyUrl: isDirect ? undefined : (env.HTTPS_PROXY ?? env.https_proxy) };
    },
  });
}

/** What makes programs use the proxy at this loopback port. */
export function proxyVariables(port: number, { HOME: home = "", MAVEN_OPTS, GRADLE_OPTS }: Environment): Environment {
  const url = `http://127.0.0.1:${port}`;
  const usual = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: DIRECT.join() };
  // Java reads none of those, and takes the home folder from the user's account. Maven splits its options at any space.
  const java = [
    ...["http", "https"].flatMap((scheme) => [`${scheme}.proxyHost=127.0.0.1`, `${scheme}.proxyPort=${port}`]),
    "aether.connector.http.useSystemProperties=true",
    "aether.transport.apache.useSystemProperties=true",
    ...(/\s/.test(home) ? [] : [`user.home=${home}`]),
  ].map((property) => `-D${property}`);
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(usual).map(([name, value]) => [name.toLowerCase(), value])),
    YARN_HTTPS_PROXY: url,
    // Install scripts that download a program, such as Electron's and Supabase's, read these.
    ELECTRON_GET_USE_PROXY: "1",
    npm_config_https_proxy: url,
    MAVEN_OPTS: [MAVEN_OPTS ?? [], java].flat().join(" "),
    GRADLE_OPTS: [GRADLE_OPTS ?? [], java].flat().join(" "),
    GRADLE_USER_HOME: `${home}/.gradle`,
  };
}

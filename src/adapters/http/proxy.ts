import { InquestError } from "../../core/domain/errors.js";

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const DEFAULT_PORTS: Record<string, string | undefined> = {
  "http:": "80",
  "https:": "443",
  "socks:": "1080",
  "socks5:": "1080",
};

/** An unescaped password can end the authority early, and the user's name would then be taken for the host. */
function hasSoundCredentials({ username, password, pathname, search, hash }: URL): boolean {
  try {
    decodeURIComponent(`${username}:${password}`);
  } catch {
    return false;
  }
  return !`${pathname}${search}${hash}`.includes("@");
}

/** A whole URL, or "" for no proxy. The port is spelt out, since git and Node assume different ones. */
function proxyIn(variable: string): string {
  const name = [variable, variable.toUpperCase()].find((spelling) => process.env[spelling]?.trim());
  if (name === undefined) return "";
  const value = process.env[name]?.trim() ?? "";
  const url = URL.parse(SCHEME.test(value) ? value : `http://${value}`);
  const defaultPort = url && DEFAULT_PORTS[url.protocol];
  if (!url?.hostname || !defaultPort || !hasSoundCredentials(url)) {
    // The value may hold a password, so none of it is repeated.
    throw new InquestError(
      "OPTION_INVALID",
      `the variable ${name} is not the address of a proxy.`,
      "Use host:port or http://user:password@host:port, and percent-encode any / ? # or % in the password.",
    );
  }
  const credentials = url.username || url.password ? `${url.username}:${url.password}@` : "";
  return `${url.protocol}//${credentials}${url.hostname}:${url.port || defaultPort}`;
}

/** The proxies that the environment names. Call it before a request, so that a bad one is not taken for an outage. */
export function readProxies(): { httpProxy: string; httpsProxy: string } {
  return { httpProxy: proxyIn("http_proxy"), httpsProxy: proxyIn("https_proxy") };
}

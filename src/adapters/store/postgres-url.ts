import { isIPv4 } from "node:net";
import { InquestError } from "../../core/domain/errors.js";

const OPTIONAL_TLS = ["allow", "prefer"];
const VERIFIED_TLS = ["require", "verify-ca", "verify-full"];
/** As `sslrootcert`, this asks for the authorities that are trusted anyway. The driver would take it for a file. */
const SYSTEM_AUTHORITIES = "system";

/** No message repeats any of the string. */
function invalid(problem: string, fix: string): InquestError {
  return new InquestError("OPTION_INVALID", `database_url ${problem}`, fix);
}

function parse(text: string): URL {
  // PostgreSQL allows a user with no host, and the URL standard does not.
  const address = text.replace(/@(?=[/?])/, "@localhost");
  const url = /^postgres(ql)?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped password can end the authority early, and the user's name would then be taken for the host.
  const rest = url && [url.pathname, url.hash, url.username || url.searchParams.has("user") ? "" : url.search];
  if (url && !rest?.join("").includes("@")) return url;
  throw invalid(
    "is not a PostgreSQL URL.",
    "Use the form postgres://user:password@host:5432/database, and percent-encode any / ? or # in the password.",
  );
}

/** A path names a Unix socket. */
function isLocal(host: string): boolean {
  return /^(localhost|\[?::1\]?|(\/|%2f).*)$/i.test(host) || (isIPv4(host) && host.startsWith("127."));
}

function tlsModeOf(url: URL): string {
  const { searchParams: query } = url;
  const local = isLocal(query.getAll("host").at(-1) || url.hostname);
  const wanted = ["true", "1"].includes(query.get("ssl") ?? "") || query.has("sslrootcert");
  const mode = query.get("sslmode")?.toLowerCase() ?? (wanted ? "require" : "prefer");
  if (query.get("sslrootcert") === SYSTEM_AUTHORITIES) {
    if (mode !== "no-verify" && mode !== "disable") return "verify-full";
    throw invalid(`has sslrootcert=system, which sslmode=${mode} contradicts.`, "Leave one of them out.");
  }
  if (OPTIONAL_TLS.includes(mode)) return local ? "disable" : "verify-full";
  if (VERIFIED_TLS.includes(mode)) return "verify-full";
  if (mode === "no-verify" || (mode === "disable" && local)) return mode;
  throw invalid(
    mode === "disable" ? "turns TLS off for a server that is not on this machine." : "has an unknown sslmode.",
    "Leave sslmode out, or use verify-full or no-verify.",
  );
}

/** The string for the driver, with host and TLS spelt out so that no PG* variable can change either. */
export function connectionStringOf(databaseUrl: string): string {
  const url = parse(databaseUrl);
  url.hostname ||= "localhost";
  url.searchParams.set("sslmode", tlsModeOf(url));
  url.searchParams.delete("sslrootcert", SYSTEM_AUTHORITIES);
  url.searchParams.delete("uselibpqcompat");
  return url.href;
}

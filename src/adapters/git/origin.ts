import { discover, realFolder } from "./local.js";

/** The name of the server that the clone in `dir` came from, if it came from one. */
export async function originHost(dir: string, signal?: AbortSignal): Promise<string | undefined> {
  const found = await discover(realFolder(dir), signal);
  if (found.kind === "none") return undefined;
  const address = await found.repository.git.run(["ls-remote", "--get-url", "origin"]);
  // git takes `user@host:path` for an SSH address. One letter before the colon is a drive.
  const url = address.includes("://") ? address : address.replace(/^([^/:]{2,}):/, "ssh://$1/");
  return URL.parse(url)?.hostname.toLowerCase() || undefined;
}

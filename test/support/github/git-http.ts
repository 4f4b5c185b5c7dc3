// Serves fetches through `git http-backend`.
import { spawn } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { GIT_ENV } from "./repository.js";
import type { Reply } from "./route.js";
import type { Site } from "./site.js";

const text = (status: number, message: string, headers = {}): Reply => ({
  status,
  headers: { "content-type": "text/plain", ...headers },
  body: Buffer.from(message),
});

/** Git sends the token as the password of basic authentication. */
function mayFetch(site: Site, authorization: string | undefined) {
  if (!authorization) return !site.state.isPrivate;
  const credentials = Buffer.from(authorization.replace(/^basic /i, ""), "base64").toString();
  const grant = site.state.grants.get(credentials.slice(credentials.indexOf(":") + 1));
  return grant !== undefined && site.allows(grant, "contents", "read");
}

/** Most tests fetch the same few commits, and each answer would take three processes. */
const replies = new Map<string, Reply>();
const MAX_REMEMBERED_BYTES = 20_000;

export async function serveGit(site: Site, request: IncomingMessage, url: URL, body: Buffer): Promise<Reply> {
  const [, name, service] = /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-upload-pack)$/.exec(url.pathname)!;
  if (!site.state.servesGit) return text(503, "Service unavailable.");
  if (name !== site.fullName) return text(404, "Repository not found.");
  if (!mayFetch(site, request.headers.authorization)) {
    return text(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  }
  // In version 2 of the protocol, neither the greeting nor a fetch by SHA says anything of the repository's refs.
  const ignoresRefs = request.headers["git-protocol"] === "version=2" && !body.includes("command=ls-refs");
  const key = `${service}${url.search} ${body.toString("latin1")}`;
  const known = ignoresRefs ? replies.get(key) : undefined;
  if (known) return { ...known };
  if (!ignoresRefs) {
    for (const pull of site.state.pulls) {
      site.repository.git("update-ref", `refs/pull/${pull.number}/head`, site.shas(pull).headSha);
    }
  }
  const reply = await gitBackend(site.repository.dir, request, url, body);
  const output = reply.body;
  const succeeded = output.includes(service === "/info/refs" ? "version 2" : "PACK");
  if (ignoresRefs && succeeded && output.length < MAX_REMEMBERED_BYTES) replies.set(key, { ...reply });
  return reply;
}

/** Answers one request of a fetch from the repository in `dir`. */
export async function gitBackend(dir: string, request: IncomingMessage, url: URL, body: Buffer) {
  const service = url.pathname.endsWith("/info/refs") ? "/info/refs" : "/git-upload-pack";
  const settings = ["uploadpack.allowAnySHA1InWant=true", "uploadpack.allowFilter=true", "http.receivepack=false"];
  const backend = spawn("git", [...settings.flatMap((setting) => ["-c", setting]), "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"] as string | undefined,
      PATH_INFO: service,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  backend.stdin.on("error", () => undefined).end(body);
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, split).toString().split("\r\n");
  const { status = "200", ...headers } = Object.fromEntries(
    lines.map((line) => line.split(": ")).map(([header, value]) => [header.toLowerCase(), value]),
  );
  return { status: parseInt(status), headers, body: output.subarray(split + 4) };
}

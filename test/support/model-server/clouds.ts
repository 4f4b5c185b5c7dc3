// Where Bedrock and Vertex differ from plain Messages: the model is in the path, and AWS signs and frames in its own way.
import { createHash, createHmac } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { crc32 } from "node:zlib";
import { anthropic } from "./anthropic.js";
import { bearerOf, type Protocol, type WireBody } from "./protocol.js";

function modelInPath(pattern: RegExp): Pick<Protocol, "read" | "objection"> {
  return {
    read: ({ anthropic_version, model, ...body }, path) =>
      ({
        ...body,
        stream: true,
        model: decodeURIComponent(pattern.exec(path)![1]!),
        wrong: model ? "model: Extra inputs are not permitted" : !anthropic_version && "anthropic_version: required",
      }) as unknown as WireBody,
    objection: ({ wrong, ...body }, prefixes) =>
      wrong ? { message: String(wrong) } : anthropic.objection(body as WireBody, prefixes),
  };
}

export const VERTEX_PATH =
  /^\/v1\/projects\/[\w-]+\/locations\/[\w-]+\/publishers\/anthropic\/models\/([^/]+):streamRawPredict$/;
export const BEDROCK_PATH = /^\/model\/([^/]+)\/invoke-with-response-stream$/;

export const vertex: Protocol = {
  ...anthropic,
  ...modelInPath(VERTEX_PATH),
  keyOf: bearerOf,
  // Google's front end answers these itself.
  errorBody: (failure) =>
    [401, 403, 429].includes(failure.status)
      ? [{ error: { code: failure.status, message: failure.message, status: failure.code } }]
      : anthropic.errorBody(failure),
};

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of AWS's event stream. */
function frame(headers: Record<string, string>, payload: object): Buffer {
  const head = Buffer.concat(
    Object.entries(headers).flatMap(([name, value]) => [
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length]),
      Buffer.from(value),
    ]),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const prelude = Buffer.concat([uint32(head.length + body.length + 16), uint32(head.length)]);
  const message = Buffer.concat([prelude, uint32(crc32(prelude)), head, body]);
  return Buffer.concat([message, uint32(crc32(message))]);
}

export const bedrock: Protocol = {
  ...anthropic,
  ...modelInPath(BEDROCK_PATH),
  keyOf: bearerOf,
  errorBody: ({ message }) => ({ message }),
  tooLong: () => ({ message: "Input is too long for requested model." }),
  framing: {
    contentType: "application/vnd.amazon.eventstream",
    encode: (events) =>
      Buffer.concat(
        [...events.matchAll(/^event: (.+)\ndata: (.+)$/gm)].map(([, name, data]) =>
          name === "error"
            ? frame(
                { ":message-type": "exception", ":exception-type": "serviceUnavailableException" },
                { message: "Bedrock is unable to process your request." },
              )
            : frame(
                { ":message-type": "event", ":event-type": "chunk" },
                { bytes: Buffer.from(data!).toString("base64") },
              ),
        ),
      ),
  },
};

/** The access key's id, if the request bears a true Signature Version 4 for the service at its path. */
export function signerOf({ headers, url }: IncomingMessage, body: string, secret: string): string | undefined {
  const form = /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/;
  const [, id, scope, names, signature] = form.exec(headers.authorization ?? "") ?? [];
  const service = BEDROCK_PATH.test(url!) ? "bedrock" : "bedrock-mantle";
  if (!scope?.endsWith(`/${service}/aws4_request`)) return undefined;
  const sha = (text: string) => createHash("sha256").update(text).digest("hex");
  const path = url!.split("/").map(encodeURIComponent).join("/");
  const signed = names!.split(";").map((name) => `${name}:${headers[name]}\n`);
  const request = ["POST", path, "", signed.join(""), names, sha(body)].join("\n");
  const text = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha(request)].join("\n");
  const digest = [...scope.split("/"), text].reduce<Buffer>(
    (key, part) => createHmac("sha256", key).update(part).digest(),
    Buffer.from(`AWS4${secret}`),
  );
  return digest.toString("hex") === signature ? id : undefined;
}

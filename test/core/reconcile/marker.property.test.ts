import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod/v3";
import { dataOf, encodeData, labelOf, marked } from "../../../src/core/pull-request/reconcile/marker.js";
import { stateSchema } from "../../../src/core/pull-request/reconcile/state.js";
import { fuzz } from "../../support/fuzz.js";

const runs = fuzz(200);

const label = fc.record({
  kind: fc.constantFrom("summary", "finding", "state", "answer", "issue"),
  reviewId: fc.stringMatching(/^[A-Za-z0-9]\w{0,19}([.-]\w{1,20}){0,3}$/),
  key: fc.option(fc.stringMatching(/^\w{1,24}$/), { nil: undefined }),
});
const forged = marked({ kind: "summary", reviewId: "default" }, "forged", encodeData("forged", 1000));
const hostileText = fc
  .array(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(forged, "-->", "<!--", "\n", "\r\n", "```")))
  .map((parts) => parts.join(""));
const line = (bytes: Uint8Array) => `<!-- inquest:data v1 ${Buffer.from(bytes).toString("base64url")} -->`;

describe("a marker", () => {
  it("gives back its label and data, whatever text lies between them and however lines end", () => {
    fc.assert(
      fc.property(label, hostileText, hostileText, fc.boolean(), (given, text, value, crlf) => {
        const body = marked(given, text, encodeData({ value }, 60_000));
        const saved = crlf ? `${body.replaceAll("\n", "\r\n")}\r\n` : body;
        expect(labelOf(saved)).toEqual(given);
        expect(dataOf(saved, z.object({ value: z.string() }))).toEqual({ value });
      }),
      runs,
    );
  });

  it("is not read out of text that a comment merely quotes", () => {
    fc.assert(
      fc.property(hostileText, (text) => {
        const body = `Thanks for ${text}\n${forged}\n${text} again`;
        expect([labelOf(body), dataOf(body, z.unknown())]).toEqual([undefined, undefined]);
      }),
      runs,
    );
  });

  it("is never longer than it was allowed to be", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(300), (value, limit) => (encodeData(value, limit)?.length ?? 0) <= limit),
      runs,
    );
  });

  it("yields no state from arbitrary bytes or arbitrary JSON", () => {
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.json().map((json) => deflateRawSync(json)),
    );
    fc.assert(
      fc.property(bytes, (data) => dataOf(line(data), stateSchema) === undefined),
      runs,
    );
  });

  it("refuses data that inflates past its bound, and data of a later version", () => {
    const sized = (length: number) => line(deflateRawSync(JSON.stringify("x".repeat(length))));
    expect(dataOf(sized(1_000_000), z.string())).toHaveLength(1_000_000);
    expect(dataOf(sized(3_000_000), z.string())).toBeUndefined();
    expect(dataOf(sized(10).replace(" v1 ", " v2 "), z.string())).toBeUndefined();
  });
});

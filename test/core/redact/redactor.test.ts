import { describe, expect, it, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { createRedactor, isMasked, MASK } from "../../../src/core/model/redact/redactor.js";
import { fakeToken, randomSource, SECRET_SHAPES } from "../../support/secrets.js";

const random = randomSource("redactor");
const { redact, redactDeep } = createRedactor(secretScanner, []);

it("masks at least 99% of random secrets of every shape, keeps line ends, and is idempotent", async () => {
  const cases = Object.entries(SECRET_SHAPES).flatMap(([name, build]) =>
    Array.from({ length: 20 }, (_, seed) => build(randomSource(`${name} ${seed}`))),
  );
  let masked = 0;
  for (const { text, values } of cases) {
    const result = await redact(text);
    if (values.every((value) => !result.includes(value))) masked++;
    expect(result.match(/\r?\n/g)).toEqual(text.match(/\r?\n/g));
    expect(await redact(result)).toBe(result);
  }
  expect(masked / cases.length).toBeGreaterThanOrEqual(0.99);
});

it("masks each line of overlapping spans once", async () => {
  const spans = [0, 2].map((start) => ({ start, end: start + 6, kind: "any" }));
  const scanner = { scan: async (text: string) => (isMasked(text) ? [] : spans) };
  expect(await createRedactor(scanner, []).redact("abc\r\ndef ghi")).toBe(`${MASK}\r\n${MASK} ghi`);
});

it("scans a text once, until enough others have pushed it out", async () => {
  const scan = vi.fn(async () => []);
  const redactor = createRedactor({ scan }, []);
  await Promise.all([redactor.redact("same"), redactor.redact("same")]);
  expect(scan).toHaveBeenCalledTimes(1);
  for (const letter of "abcdef") await redactor.redact(letter.repeat(5_000_000));
  await redactor.redact("same");
  expect(scan).toHaveBeenCalledTimes(8);
});

describe("the run's own secrets", () => {
  const secret = `${random.text(8)}/+ "é${random.text(8)}`;
  const redactor = createRedactor(secretScanner, ["", `${secret}\n`]);

  it.each([
    ["plain", secret],
    ["URL-encoded", encodeURIComponent(secret)],
    ["form-encoded", new URLSearchParams({ a: secret }).toString().slice(2)],
    ["JSON-escaped", JSON.stringify(secret).slice(1, -1)],
    ["base64", Buffer.from(secret).toString("base64")],
    ["base64url", Buffer.from(secret).toString("base64url")],
  ])("are masked when %s", async (_, form) => {
    expect(redactor.maskKnown(`got ${form}.`)).toBe(`got ${MASK}.`);
    expect(await redactor.redact(`got ${form}.`)).toBe(`got ${MASK}.`);
  });

  it.each(["a:", "ab:", "abc:"])("are masked inside base64 that starts with %s", (user) => {
    const encoded = Buffer.from(`${user}${secret}!`).toString("base64");
    expect(redactor.maskKnown(encoded)).toMatch(/^.{3,6}\[REDACTED\].{1,5}$/);
  });

  it.each(["test", "dummy", "x", "postgres", "dummy-key"])("do not mangle code when the secret is %j", async (word) => {
    const weak = createRedactor(secretScanner, [word]);
    expect(await weak.redact(`import "${word}";`)).toBe(`import "${word}";`);
    expect(weak.maskKnown(`pg://me:${word}@db, Bearer ${word}`)).toBe(`pg://me:${MASK}@db, Bearer ${MASK}`);
  });
});

describe("a JSON value", () => {
  it("has every string redacted, in a copy", async () => {
    const value = { list: [{ text: `use ${fakeToken()}` }, 1, null, true], [fakeToken()]: "" };
    expect(await redactDeep(value)).toEqual({ list: [{ text: `use ${MASK}` }, 1, null, true], [MASK]: "" });
    expect(JSON.stringify(value)).not.toContain(MASK);
  });

  it("gives for each of many strings what redacting it alone gives", async () => {
    const texts = Object.values(SECRET_SHAPES).map((build) => build(random).text);
    for (const text of texts) expect((await redactDeep(["before", text, "after"]))[1]).toBe(await redact(text));
  });

  it("keeps ids and SHAs, even where a known secret is part of one", async () => {
    const sha = random.hex(40);
    const secret = sha.slice(0, 12);
    expect(await createRedactor(secretScanner, [secret]).redactDeep([sha, secret])).toEqual([sha, MASK]);
  });
});

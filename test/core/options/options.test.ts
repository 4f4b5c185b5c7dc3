import { describe, expect, it } from "vitest";
import { memoryTree, parseConfig, resolveOptions } from "../../../src/core/index.js";
import { readConfig } from "../../../src/core/repository/config-file.js";

const fromFile = (text: string) => resolveOptions(parseConfig(text, "inquest.yml"));

describe("options", () => {
  it("come from later sources first, and a blank one is not a value", () => {
    expect(
      resolveOptions({ verify_votes: 1, max_findings: 3 }, { verify_votes: "5", max_findings: " " }),
    ).toMatchObject({ verify_votes: 5, max_findings: 3 });
  });

  it.each([
    [{ fail_on: " Major\n" }, { fail_on: "major" }],
    [{ never_send: '["secrets/**"]' }, { never_send: ["secrets/**"] }],
    [{ never_send: "[secrets/, '*.{pem,key}']" }, { never_send: ["secrets/", "*.{pem,key}"] }],
    [{ never_send: '[\n  "a/[id]/**",\n  "b"\n]' }, { never_send: ["a/[id]/**", "b"] }],
    [{ exclude: "[]" }, { exclude: [] }],
    [{ exclude: "[Mm]ake/*.[ch]" }, { exclude: ["[Mm]ake/*.[ch]"] }],
    [{ dry_run: "Yes" }, { dry_run: true }],
    [{ prompt_cache: false }, { prompt_cache: "off" }],
    [{ max_total_tokens: "2,000,000" }, { max_total_tokens: 2_000_000 }],
    [{ api_key: "sk-abc\r\n" }, { api_key: "sk-abc" }],
    [{ exclude: "- '*.{md,txt}'\r\n\r\n- docs/, build" }, { exclude: ["*.{md,txt}", "docs/", "build"] }],
  ])("read %j as people type it", (given, expected) => {
    expect(resolveOptions(given)).toMatchObject(expected);
  });

  it.each([
    [{ fail_on: "majr" }, /fail_on cannot be "majr".*Did you mean major\?/],
    [{ verify_votes: "three" }, /whole number from 0 to 9/],
    [{ min_confidence: "0,7" }, /with a point/],
    [{ max_cost_usd: "1,500" }, /with a point/],
    [{ never_send: "secret/[a" }, /pattern "secret\/\[a" is malformed/],
    [{ never_send: "secret\\keys" }, /forward slashes/],
    [{ shard: "4/3" }, /from 1 to 3/],
    [{ review_id: "a --> b" }, /short name/],
    [{ prices: "{m: {input: 1}}" }, /prices cannot be/],
    [{ base_url: "http://example.com" }, /HTTPS/i],
  ])("refuse %j", (given, message) => {
    expect(() => resolveOptions(given)).toThrow(message);
  });

  it("never repeat a secret in an error", () => {
    expect(() => resolveOptions({ api_key: "two words" })).toThrow(/^OPTION_INVALID: api_key cannot be that value\./);
  });
});

describe("the configuration file", () => {
  const clean = 'fail_on: major\nexclude:\n  - "*.md"\npaths:\n  - match: src/**\n    instructions: Be strict.\n';

  it.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["lone carriage returns", clean.replaceAll("\n", "\r")],
    ["no-break spaces", clean.replaceAll(" ", "\u00A0")],
    ["a byte-order mark", `\uFEFF${clean}`],
    ["blank lines, comments and empty keys", `---\n# Ours.\n\nmodel:\n${clean}\n\n`],
    ["other letter case and hyphens", clean.replace("fail_on: major", "Fail-On: MAJOR")],
  ])("reads the same with %s", (_, text) => {
    expect(fromFile(text)).toEqual(fromFile(clean));
    expect(fromFile(text).paths).toEqual([{ match: ["src/**"], instructions: "Be strict." }]);
  });

  it.each(["", "# Nothing yet.\n", "---\n"])("may be empty (%j)", (text) => {
    expect(fromFile(text)).toEqual(resolveOptions());
  });

  it.each([
    ["role: code\nverify_vote: 2\n", /line 2: there is no key verify_vote\. Did you mean verify_votes\?/],
    ["\n\nrole: securty\n", /line 3: role cannot be "securty".*Did you mean security\?/],
    ["paths:\n  - match: a\n    instruction: b\n", /line 3: there is no key instruction\. Did you mean instructions\?/],
    ["paths:\n  - instructions: b\n", /line 2: paths\.0\.match is missing/],
    ["exclude:\n  - a\n  - 'b/['\n", /line 3: .*"b\/\[" is malformed/],
    ["exclude:\n  - *.md\n", /line 2: .*put quotes/],
    ["exclude:\n  - !vendor\n", /line 2: .*put quotes/],
    ["base_url: https://example.com\n", /line 1: base_url cannot be set in this file/],
    ["role: code\nRole: code\n", /line 2: role is set twice/],
    ["paths:\n\t- match: a\n", /line 2: .*Indent with spaces/],
    ["- role\n", /not a mapping/],
    ["r\0o\0l\0e\0", /UTF-8/],
  ])("names the line and the cause of %j", (text, message) => {
    expect(() => fromFile(text)).toThrow(message);
  });

  it("may be absent or end in .yaml, unless it was named", async () => {
    expect(await readConfig({}, memoryTree({}))).toBeUndefined();
    expect(await readConfig({}, memoryTree({ ".github/inquest.yaml": "role: code" }))).toEqual({
      name: ".github/inquest.yaml",
      values: { role: "code" },
    });
    await expect(readConfig({ config_path: "ours.yml" }, memoryTree({}))).rejects.toThrow(
      /CONFIG_INVALID: ours\.yml cannot be read: it is missing/,
    );
  });
});

import { describe, expect, it } from "vitest";
import { configure, ForgeError, type GivenOptions, memoryTree, readConfig } from "../../../src/core/index.js";

const FILE = ".github/inquest.yml";
type Repositories = Record<string, Record<string, string>>;

async function load(own: string, others: Repositories, given: GivenOptions = {}) {
  async function openShared(name: string, ref?: string) {
    if (name === "acme/down") throw new ForgeError("unavailable", "the host is down.", "Wait.");
    const files = others[ref ? `${name}@${ref}` : name];
    if (!files) throw new ForgeError("forbidden", "the host said no.", "Ask.");
    return memoryTree(files);
  }
  return configure(given, await readConfig(given, memoryTree({ [FILE]: own })), { openShared });
}
const policy = (text: string): Repositories => ({ "acme/policy": { [FILE]: text } });
const EXTENDS = "extends: acme/policy\n";

describe("extends", () => {
  it("puts each file under the one that extends it, and inputs over all", async () => {
    const others = {
      "acme/policy@v2": { "teams/pay.yml": "extends: acme/base\nrole: security\nlanguage: French\n" },
      "acme/base": { ".github/inquest.yaml": "role: code\nfail_on: major\nlanguage: German\nmax_findings: 1\n" },
    };
    const own = "extends: acme/policy:teams/pay.yml@v2\nlanguage: Dutch\nmax_findings: 2\n";
    const { options, files } = await load(own, others, { max_findings: "3" });
    expect(options).toMatchObject({ fail_on: "major", role: "security", language: "Dutch", max_findings: 3 });
    expect(files.map(({ name }) => name)).toEqual([
      "acme/base:.github/inquest.yaml",
      "acme/policy:teams/pay.yml@v2",
      FILE,
    ]);
  });

  it("adds lists up", async () => {
    const shared = "never_send: [keys/**]\nskills: [a]\nexclude: [gen/**]\ninstructions: One.\npaths: [{match: a}]\n";
    const own = `${EXTENDS}never_send: []\nskills: b\nexclude: docs/**\ninstructions: Two.\npaths: [{match: b}]\n`;
    expect((await load(own, policy(shared))).options).toMatchObject({
      never_send: ["keys/**"],
      skills: ["a", "b"],
      exclude: ["gen/**", "docs/**"],
      instructions: "One.\n\nTwo.",
      paths: [{ match: ["a"] }, { match: ["b"] }],
    });
  });

  it("holds a locked key, in paths too, and says what it ignored", async () => {
    const shared = "fail_on: major\nrole: code\nlocked: [Fail-On, exclude, role, never_send]\n";
    const own = `${EXTENDS}fail_on: none\nrole: code\nlocked: []\nnever_send: [a]\npaths: [{match: src, exclude: true}]\n`;
    const { options, inherited } = await load(own, policy(shared));
    expect([options.fail_on, options.never_send, options.paths]).toEqual(["major", ["a"], [{ match: ["src"] }]]);
    expect(inherited.notices.map(({ message }) => message)).toEqual([
      `fail_on in ${FILE} was ignored: acme/policy:${FILE} locks fail_on.`,
      `exclude for src in ${FILE} was ignored: acme/policy:${FILE} locks exclude.`,
    ]);
  });

  it("warns of a shared file that is empty", async () => {
    expect((await load(EXTENDS, policy(""))).inherited.notices).toMatchObject([{ code: "SHARED_FILE_EMPTY" }]);
  });

  it.each<[string, Repositories, RegExp]>([
    [EXTENDS, policy(EXTENDS), /extends goes in a circle: .* which extends acme\/policy:/],
    [EXTENDS, {}, /extends acme\/policy, which does not exist, or which the token cannot read.*config_token/],
    [EXTENDS, { "acme/policy": {} }, /\.github\/inquest\.yml is missing there/],
    [EXTENDS, policy("\nbase_url: https://example.com\n"), /acme\/policy:.*line 2: base_url cannot be set/],
    [EXTENDS, policy("allow_execution: true\n"), /allow_execution cannot be set/],
    [EXTENDS, policy("config_token: x\n"), /config_token cannot be set/],
    [EXTENDS, policy("locked: [fail_of]\n"), /line 1: .*Did you mean fail_on\?/],
    [EXTENDS, policy("banana: 1\n"), /there is no key banana\. docs/],
    ["extends: policy\n", {}, /Use the form OWNER\/REPO/],
    ["extends: acme/..\n", {}, /Use the form OWNER\/REPO/],
    ["extends: acme/policy:.env\n", {}, /YAML file/],
    ["extends: acme/down\n", {}, /^FORGE_FAILED: the host is down/],
  ])("names the cause for %j with %j", async (own, others, message) => {
    await expect(load(own, others)).rejects.toThrow(message);
  });
});

import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { generatedFiles } from "../../scripts/generate.js";
import { VERSION } from "../../src/core/domain/version.js";
import { architecturalFinding, generalFinding, report } from "../support/report.js";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const validator = (path: string) => new Ajv({ validateFormats: false, strict: false }).compile(JSON.parse(read(path)));

describe("what is derived from the source", () => {
  it.each(Object.entries(generatedFiles()))("%s is current", (path, text) => {
    expect(read(path)).toBe(text);
  });

  it("gives no input but the token a default, which would override the configuration file", () => {
    const { inputs } = parse(read("action.yml"));
    expect(Object.keys(inputs).filter((name) => "default" in inputs[name])).toEqual(["github_token"]);
  });

  it("includes the version", () => {
    expect(JSON.parse(read("package.json")).version).toBe(VERSION);
  });

  it("has a report schema that takes a report, with fields added later too, and refuses a damaged one", () => {
    const validate = validator("schemas/report.schema.json");
    const valid = report({ findings: [architecturalFinding()], generalFindings: [generalFinding()] });
    expect([valid, { ...valid, addedLater: 1 }, { ...valid, status: "fine" }].map((each) => validate(each))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("has a configuration schema that takes the manual's example, and refuses an unknown key", () => {
    const validate = validator("schemas/config.schema.json");
    const example = parse(/```yaml\n([^]*?)```/.exec(read("docs/options.md"))![1]!);
    expect([example, { ...example, fail_om: "major" }, { role: "poet" }].map((each) => validate(each))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { actionYml } from "../../scripts/action-yml.js";

const committed = readFileSync(new URL("../../action.yml", import.meta.url), "utf8");

it("action.yml is what scripts/action-yml.ts makes of the options schema", () => {
  expect(committed).toBe(actionYml());
});

it("no input but the token has a default, which would override the configuration file", () => {
  const { inputs } = parse(committed) as { inputs: Record<string, object> };
  expect(Object.keys(inputs).filter((name) => "default" in inputs[name]!)).toEqual(["github_token"]);
});

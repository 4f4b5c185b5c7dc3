import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { readPrivateKey } from "../../../src/adapters/forge/github-app/app.js";
import { budgetsOf, readSettings, serves } from "../../../src/shell/server/settings.js";

it("reads lists as operators write them, and takes the nearest budget", () => {
  const env = {
    INQUEST_ACCOUNTS: " Acme,\r\nglobex\r\n",
    INQUEST_BUDGETS: "ACME = 500, acme/Shop: $50.5\r\nacme/*=20\n*=100",
    INQUEST_WORKERS: "",
    INQUEST_PORT: "tcp://10.0.0.1:80",
  };
  const settings = readSettings({}, env);
  expect(settings).toMatchObject({ workers: 4, port: 3000 });
  expect(["ACME", "globex", "acme2"].map((account) => serves(settings, account))).toEqual([true, true, false]);
  expect(
    ["acme/shop", "acme/site", "globex/shop"].map((name) =>
      budgetsOf(settings, { account: name.split("/")[0]!, name }),
    ),
  ).toEqual([
    { account: 500, repository: 50.5, strangers: 5 },
    { account: 500, repository: 20, strangers: 5 },
    { account: 100, repository: Infinity, strangers: 5 },
  ]);
});

it.each([
  [{}, { INQUEST_BUDGETS: "acme=1,000" }, "INQUEST_BUDGETS"],
  [{}, { INQUEST_ACCOUNTS: "acme/shop" }, "INQUEST_ACCOUNTS"],
  [{}, { INQUEST_PORT: "http" }, "INQUEST_PORT"],
  [{}, { INQUEST_PUBLIC_URL: "inquest.example.com" }, "INQUEST_PUBLIC_URL"],
  [{ mode: "analyze" }, {}, "INQUEST_MODE"],
])("refuses %j %j, and names the variable", (given, env, name) => {
  expect(() => readSettings(given, env)).toThrow(name);
});

it("has no sandbox unless the operator asks for one or allows execution", () => {
  const chosen = [{}, { sandbox: "docker" }, { allow_execution: "true" }].map(
    (given) => readSettings(given, {}).options,
  );
  expect(chosen.map(({ sandbox, allow_execution }) => `${sandbox} ${allow_execution}`)).toEqual([
    "none false",
    "docker false",
    "auto true",
  ]);
});

it("reads the private key in the forms that fit a variable", () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const pem = privateKey.export({ type: "pkcs1", format: "pem" }).toString();
  const forms = [pem, pem.replaceAll("\n", "\r\n"), pem.replaceAll("\n", "\\n"), btoa(pem)];
  expect(new Set(forms.map(readPrivateKey))).toEqual(new Set([privateKey.export({ type: "pkcs8", format: "pem" })]));
  expect(() => readPrivateKey("/run/secrets/key.pem")).toThrow("not its path");
});

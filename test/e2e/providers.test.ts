// One contract for every provider, through the Action. Each file of the change is a batch that meets one behaviour.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { listen } from "../adapters/llm/setup.js";
import { API_KEY } from "../support/action.js";
import { scratch } from "../support/git.js";
import { cutOff, httpError, overloadEvent, refusal, toolCall, tooLong } from "../support/model-server.js";
import type { RecordedCall } from "../support/model-server.js";
import { functions } from "../support/pipeline.js";
import { inquest } from "../support/product.js";
import { inverted, INVERTED, openScene, pay, reviewOf } from "../support/scene.js";

const AWS = {
  AWS_REGION: "eu-west-1",
  AWS_ACCESS_KEY_ID: "STANDINKEYID",
  AWS_SECRET_ACCESS_KEY: "stand-in-aws-secret",
  AWS_SESSION_TOKEN: "stand-in-aws-session",
  AWS_EC2_METADATA_DISABLED: "true",
};
const GOOGLE = { GOOGLE_CLOUD_PROJECT: "shop", METADATA_SERVER_DETECTION: "none" };
const GATEWAY_TOKEN = "gateway-0123456789";

/** The file that google-github-actions/auth writes, with GitHub's token service and Google's on loopback. */
async function federatedGoogle() {
  const { url } = await listen(async (request, response) => {
    const exchanged = (await text(request)).includes("subject_token=job-identity");
    const body = exchanged ? { access_token: API_KEY, expires_in: 3600 } : { value: "job-identity" };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const file = join(scratch(), "credentials.json");
  const credentials = {
    type: "external_account",
    audience: "//iam.example/projects/1/locations/global/workloadIdentityPools/pool/providers/github",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${url}/token`,
    credential_source: { url: `${url}/identity`, format: { type: "json", subject_token_field_name: "value" } },
  };
  writeFileSync(file, JSON.stringify(credentials));
  return { ...GOOGLE, GOOGLE_APPLICATION_CREDENTIALS: file };
}

const keyless = { api_key: undefined };
const SET_UPS = [
  { name: "Anthropic", inputs: {}, path: "/v1/messages" },
  { name: "Bedrock Mantle", inputs: { provider: "bedrock", ...keyless }, env: AWS, path: "/anthropic/v1/messages" },
  {
    name: "Bedrock's runtime",
    inputs: { provider: "bedrock", model: "eu.anthropic.claude-opus-4-6-v1:0", ...keyless },
    env: AWS,
    path: "/model/eu.anthropic.claude-opus-4-6-v1:0/invoke-with-response-stream",
  },
  {
    name: "Vertex",
    inputs: { provider: "vertex", ...keyless },
    env: federatedGoogle,
    path: "/v1/projects/shop/locations/global/publishers/anthropic/models/claude-opus-5-6:streamRawPredict",
  },
  { name: "Foundry", inputs: { provider: "foundry" }, path: "/anthropic/v1/messages" },
  {
    name: "Responses",
    inputs: { provider: "openai", openai_api: "responses", model: "gpt-5.6" },
    path: "/v1/responses",
  },
  {
    name: "Chat Completions",
    inputs: { provider: "openai", model: "gemini-3-pro-preview" },
    path: "/v1/chat/completions",
  },
  { name: "Azure OpenAI", inputs: { provider: "azure", model: "gpt-5.4" }, path: "/openai/v1/responses" },
];

const BEHAVIOURS = ["loop", "cut", "refused", "long"] as const;
const pathOf = (behaviour: string) => `${behaviour}/pay.txt`;
const findingIn = (behaviour: string) => ({ ...inverted, file: pathOf(behaviour), title: `Inverted in ${behaviour}` });

describe.each(SET_UPS)("$name", ({ inputs, env, path }) => {
  it("rides out an outage, loops with its thinking, names what it could not review, and counts the usage", async () => {
    const soon = { headers: { "retry-after": "0" } };
    const outage = [httpError(429, soon), httpError(503, soon), httpError(500, soon), overloadEvent()];
    const unanswered = new Set<RecordedCall>();
    const review = (call: RecordedCall) => {
      const behaviour = BEHAVIOURS.find((each) => call.text.includes(`function ${each}0(`));
      if (behaviour === "cut") return cutOff(reviewOf(findingIn("cut"), { title: "Half written" }), "written");
      if (behaviour === "refused") return refusal();
      if (behaviour === "long") return tooLong();
      if (outage.length > 0) return (unanswered.add(call), outage.shift());
      return call.turn < 2 ? toolCall("read_file", { path: "README.md" }) : reviewOf(findingIn("loop"));
    };
    const change = Object.fromEntries(BEHAVIOURS.map((each) => [pathOf(each), pay(INVERTED) + functions(each, 50)]));
    const { model, run, threadOf } = await openScene({ change, script: { review } });
    Object.assign(model.settings, {
      apiKey: env === AWS ? AWS.AWS_ACCESS_KEY_ID : API_KEY,
      awsSecretKey: AWS.AWS_SECRET_ACCESS_KEY,
      requiredHeaders: { "x-gateway-auth": GATEWAY_TOKEN },
      cacheMinimum: 512,
    });

    const { report, log, stdout, summary } = await run({
      inputs: { headers: `X-Gateway-Auth: ${GATEWAY_TOKEN}`, batch_tokens: 2000, max_related_files: 0, ...inputs },
      env: typeof env === "function" ? await env() : env,
    });

    expect(model.calls.flatMap((call) => call.rejected ?? [])).toEqual([]);
    expect([...new Set(model.calls.map((call) => call.path))], log).toEqual([path]);
    expect(
      Object.fromEntries(report!.files.map((file) => [file.path, file.reason?.split(":")[0] ?? file.outcome])),
    ).toEqual({
      [pathOf("loop")]: "reviewed",
      [pathOf("cut")]: "MODEL_CUT_OFF",
      [pathOf("refused")]: "MODEL_REFUSED",
      [pathOf("long")]: "MODEL_PROMPT_TOO_LONG",
    });
    expect(report!.status).toBe("partial");
    for (const behaviour of ["loop", "cut"]) expect(threadOf(findingIn(behaviour)), behaviour).toBeDefined();

    // The stand-in refuses a call with this mark unless the thinking that led to it comes back too.
    const looped = model.calls.find((call) => call.stage === "review" && call.turn === 2)!;
    expect(JSON.stringify(looped.body)).toContain("_thought_");
    expect(looped.toolResults[0]!.text).toContain("A shop.");
    expect(looped.usage.cacheReadTokens).toBeGreaterThan(looped.usage.inputTokens + looped.usage.cacheWriteTokens);

    const billed = model.calls.filter((call) => !unanswered.has(call));
    for (const field of ["inputTokens", "cacheReadTokens", "cacheWriteTokens", "outputTokens"] as const)
      expect(report!.usage[field], field).toBe(billed.reduce((sum, call) => sum + call.usage[field], 0));
    expect(report!.usage.costUsd).toBeGreaterThan(0);
    expect(report!.usage.maybeBilledUsd).toBeUndefined();

    expect(stdout).toContain(`::add-mask::${GATEWAY_TOKEN}\n`);
    expect(log + summary + JSON.stringify(report)).not.toContain(GATEWAY_TOKEN);
  });
});

describe("a cloud's credentials", () => {
  it("are not used, and no cloud's package is loaded, with the default provider", async () => {
    const dir = scratch();
    const [hooks, list] = [join(dir, "hooks.mjs"), join(dir, "loaded.txt")];
    writeFileSync(
      hooks,
      `import { appendFileSync } from "node:fs";
       export const load = (url, context, next) => (appendFileSync(${JSON.stringify(list)}, url + "\\n"), next(url, context));`,
    );
    const { model, run } = await openScene();
    const { report } = await run({ env: { ...AWS, ...GOOGLE, NODE_OPTIONS: `--loader ${pathToFileURL(hooks)}` } });

    expect(report!.status).toBe("complete");
    expect(JSON.stringify(model.calls.map((call) => call.headers))).not.toMatch(/STANDIN|stand-in-aws/);
    // The bundler heads each module with its path.
    const loaded = readFileSync(list, "utf8").match(/^file:.*/gm)!;
    const packages = loaded.flatMap(
      (url) => readFileSync(new URL(url), "utf8").match(/^\/\/ .*node_modules\/.*/gm) ?? [],
    );
    expect(packages.filter((line) => line.includes("@anthropic-ai/sdk"))).not.toEqual([]);
    const foreign = /(bedrock|vertex|foundry)-sdk|@aws-|@smithy|google-auth|genai-prices|node_modules\/openai/;
    expect(packages.filter((line) => foreign.test(line))).toEqual([]);
  });

  it("do not stand in for the default provider's key", async () => {
    const { model, run } = await openScene();
    const { log } = await run({ inputs: keyless, env: AWS });
    expect([log, model.calls]).toEqual([expect.stringContaining("API_KEY_MISSING"), []]);
  });

  it("are fetched from Google through the proxy", async () => {
    const { url, server } = await listen();
    const tunnels: unknown[] = [];
    server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const google = await federatedGoogle();
    const { token_url } = JSON.parse(readFileSync(google.GOOGLE_APPLICATION_CREDENTIALS, "utf8"));
    const env = { ...google, HTTPS_PROXY: url };
    await inquest(["doctor", "--provider", "vertex", "--base-url", url], { cwd: scratch(), env, bundle: true });
    expect(tunnels).toContain(new URL(token_url).host);
  });

  it("that cannot be read are named as the cause", async () => {
    const { run } = await openScene();
    const env = { ...GOOGLE, GOOGLE_APPLICATION_CREDENTIALS: join(scratch(), "missing.json") };
    const { log } = await run({ inputs: { provider: "vertex", ...keyless }, env });
    expect(log).toMatch(/MODEL_AUTH_FAILED.*no usable credentials for vertex.*id-token: write/);
  });
});

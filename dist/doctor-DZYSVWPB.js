import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-NVYUHTU7.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import "./chunk-RJJLSFL5.js";
import {
  EXIT,
  progressWith
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  examineConfiguration
} from "./chunk-CVG2SHTH.js";
import "./chunk-RBNPPV5R.js";
import {
  Gateway,
  answersIn,
  loadPrompts,
  trySetup
} from "./chunk-UGVTSQCP.js";
import "./chunk-7RTGWF43.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import "./chunk-KS6EOLPV.js";
import {
  openLocal
} from "./chunk-GXKTB6LY.js";
import {
  bundledTree,
  dockerSandbox,
  examineDocker
} from "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import {
  routeOf
} from "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import {
  inputTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  everyModel,
  modelsOf,
  priceOf,
  shortOutputTokens,
  unknownPriceNote
} from "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/llm/examine.ts
import { randomUUID } from "node:crypto";
var FILLER_WORDS = 6e3;
var FILLER = "this line is only here to make the text long\n".repeat(FILLER_WORDS / 10);
var PATIENCE_MS = 1e4;
var toolOf = (name, description, field, schema) => ({
  name,
  description,
  inputSchema: { type: "object", properties: { [field]: schema }, required: [field] }
});
var TOOLS = [
  toolOf("read_file", "Reads a file.", "path", { type: "string" }),
  toolOf("submit_plan", "Ends the test.", "paths", { type: "array", items: { type: "string" } })
];
async function examineModels(options, { modelFor, redactor, clock }) {
  const client = modelFor(options);
  if (!client)
    return [{ state: "fail", subject: "key", detail: "INQUEST_API_KEY is not set, so only the rules can run." }];
  const gateway = new Gateway({
    llm: { complete: (request) => client.complete({ ...request, deadline: clock.now() + PATIENCE_MS }) },
    // Each model answers for itself.
    options: { ...options, fallback_model: void 0 },
    redactor,
    clock,
    startedAt: clock.now()
  });
  const { baseUrl } = routeOf(options, modelsOf(options).review);
  const key = options.api_key === void 0 ? "None is set, so the cloud's credentials go" : "It is set, and goes";
  const found = [{ state: "ok", subject: "key", detail: `${key} to ${baseUrl}.` }];
  for (const model of everyModel(options))
    found.push(...await examineModel(gateway, options, model).catch(modelFailure));
  return found;
}
function modelFailure(error) {
  return [{ state: "fail", subject: "model", detail: toInquestError(error).message }];
}
async function examineModel(gateway, options, model) {
  const prompts = await loadPrompts(bundledTree());
  const tools = options.structured_output === "json" ? [] : TOOLS;
  const firstFile = `${randomUUID().slice(0, 8)}.txt`;
  const ask = (messages) => {
    const request = { model, system: "This is a test of the connection.", tools, messages };
    return gateway.complete({
      ...request,
      stage: "plan",
      label: "doctor",
      maxOutputTokens: shortOutputTokens(options)
    });
  };
  const opening = {
    role: "user",
    content: [
      { type: "text", text: `The first file is ${firstFile}.
${FILLER}`, cache: true },
      { type: "text", text: prompts.render("doctor") }
    ]
  };
  const first = await ask([opening]);
  const text = "Nothing more is needed. Give your final answer now.";
  const results = first.toolCalls.map(({ id }) => ({
    type: "tool_result",
    callId: id,
    text,
    isError: false
  }));
  const content = results.length > 0 ? results : [{ type: "text", text }];
  const second = await ask([opening, { role: "assistant", turn: first }, { role: "user", content }]);
  const { usage, caveat } = second;
  const price = priceOf(model, options);
  return [
    judgeLoop(model, first, second, tools.length > 0),
    ...caveat ? [{ state: "warn", subject: "model", detail: caveat }] : [],
    judgeArrival(first, JSON.stringify([first, second]).includes(firstFile)),
    usage?.cacheReadTokens ? { state: "ok", subject: "cache", detail: `The second call read ${usage.cacheReadTokens} tokens from it.` } : { state: "warn", subject: "cache", detail: "The second call reported no hit, so reviews may cost more." },
    price ? { state: "ok", subject: "price", detail: `$${price.input} in and $${price.output} out per million tokens.` } : { state: "warn", subject: "price", detail: unknownPriceNote(model, options) }
  ];
}
function judgeLoop(model, first, second, hasTools) {
  const say = (state, what) => ({
    state,
    subject: "model",
    detail: `${model} ${what}`
  });
  const stops = [first.stop, second.stop];
  if (stops.includes("refused")) return say("fail", "declined to answer.");
  if (stops.includes("cut_off")) return say("fail", "was cut off. Raise max_output_tokens, or lower effort.");
  if (first.toolCalls.length > 0) return say("ok", "answers, and completes a tool loop of two turns.");
  const answered = second.toolCalls.length > 0 || answersIn(second.text, ["paths"], false).length > 0;
  if (!hasTools) return answered ? say("ok", "answers in JSON, over two turns.") : say("fail", "gave no JSON answer.");
  const hint = "If the endpoint has no tool calls, set structured_output to json.";
  return say(answered ? "warn" : "fail", `did not call the tool that it was asked to call. ${hint}`);
}
function judgeArrival({ usage }, quotedBeginning) {
  const counted = usage ? inputTokensOf(usage) : 0;
  const signs = [
    ...counted >= FILLER_WORDS ? [`the endpoint counted ${counted} tokens`] : [],
    ...quotedBeginning ? ["the model quoted its first line"] : []
  ];
  if (signs.length > 0) return { state: "ok", subject: "prompt", detail: `It arrived whole: ${signs.join(", and ")}.` };
  const detail = "Neither the token count nor the answer shows that it arrived whole. Check the server's context window.";
  return { state: "warn", subject: "prompt", detail };
}

// src/shell/cli/doctor.ts
async function examineGit(repo, configRef) {
  const workspace = await openLocal(repo, { kind: "staged" }, { configRef }).catch(toInquestError);
  if (workspace instanceof InquestError) {
    const state = hasCode(workspace, "NOT_A_REPOSITORY") ? "warn" : "fail";
    return { state, subject: "git", detail: workspace.message };
  }
  await workspace.close();
  return { state: "ok", subject: "git", detail: `The repository is ${workspace.name}.` };
}
async function examineOptions(repo, given, configRef) {
  const checkout = await openLocal(repo, { kind: "diff", text: "" }, { configRef });
  try {
    const configuration = await configureLocally(given, repo, checkout.trusted);
    const place = { given, givenAs: "flag or variable", tree: checkout.trusted, bundled: bundledTree() };
    const { options, problems } = await examineConfiguration(configuration, place);
    const isDefault = ({ origin }) => origin === "default";
    const defaults = options.filter(isDefault).map(({ name, value }) => `${name}=${value}`);
    const found = [
      { state: "ok", subject: "options", detail: "They are valid." },
      ...options.filter((option) => !isDefault(option)).map(({ name, value, origin }) => ({
        state: "ok",
        subject: "option",
        detail: `${name}=${value} (${origin})`
      })),
      { state: "ok", subject: "default", detail: defaults.join(" ") },
      ...problems.map(({ message }) => ({ state: "warn", subject: "options", detail: message }))
    ];
    return { found, options: configuration.options };
  } finally {
    await checkout.close();
  }
}
async function examineRepository(repo, given) {
  const options = resolveOptions(given);
  const git = await examineGit(repo, options.config_ref);
  if (git.state === "fail") return { found: [git], options };
  const examined = await examineOptions(repo, given, options.config_ref).catch(toInquestError);
  return examined instanceof InquestError ? { found: [git, { state: "fail", subject: "options", detail: examined.message }], options } : { ...examined, found: [git, ...examined.found] };
}
async function examineSandbox({ sandbox, sandbox_image: image }) {
  if (sandbox === "none") return { state: "ok", subject: "docker", detail: "The sandbox is off, so no checks run." };
  const found = await examineDocker(image).catch(toInquestError);
  if (typeof found === "string") return { state: "ok", subject: "docker", detail: found };
  return { state: sandbox === "docker" ? "fail" : "warn", subject: "docker", detail: found.message };
}
async function examineSetup(repo, options, { clock, interruption }) {
  if (options.sandbox_setup === void 0 || options.sandbox === "none") return [];
  const redactor = redactorFor(options);
  const sandbox = dockerSandbox({ image: options.sandbox_image, progress: progressWith(redactor) });
  const signal = interruption();
  const workspace = await openLocal(repo, { kind: "work_tree" }, { signal });
  try {
    const ran = await trySetup(workspace.pr, { sandbox, redactor, options, repository: workspace.name, clock, signal });
    const detail = ran ? "sandbox_setup works." : "sandbox_setup worked before with these lock files, and is cached.";
    return [{ state: "ok", subject: "setup", detail }];
  } finally {
    await workspace.close();
  }
}
function setupFailure(error) {
  return [{ state: "fail", subject: "setup", detail: toInquestError(error).message }];
}
async function doctorCommand(repo, given, host) {
  const { found, options } = await examineRepository(repo, given);
  const all = [
    ...found,
    ...await examineModels(options, wire({ redactor: redactorFor(options), clock: host.clock })).catch(modelFailure),
    await examineSandbox(options),
    ...await examineSetup(repo, options, host).catch(setupFailure)
  ];
  const redactor = redactorFor(given);
  for (const { state, subject, detail } of all) {
    process.stdout.write(`${state.padEnd(5)} ${subject.padEnd(8)} ${safeLogLine(await redactor.redact(detail))}
`);
  }
  return all.some(({ state }) => state === "fail") ? EXIT.gate : EXIT.reviewed;
}
export {
  doctorCommand
};

// Names each call of a run, and makes one of them fail.
import type { Fault, LoggedRequest } from "../github/index.js";
import { type Answer, cutStream, hang, htmlBody, httpError, type RecordedCall, reset } from "../model-server.js";
import type { Scene } from "../scene.js";

/** An outage is a 5xx for that call and every later one like it. */
export const FAULTS = ["401", "403", "404", "422", "429", "5xx", "outage", "reset", "hang", "cut", "html"] as const;
export type FaultName = (typeof FAULTS)[number];

/** After these, a client cannot tell whether its write took effect. */
export const DOUBTFUL: readonly FaultName[] = ["5xx", "reset", "hang", "cut", "html"];

export interface Injection {
  /** Such as `query Conversation #2`. */
  call: string;
  fault: FaultName;
  /** The write takes effect, and its answer is lost. */
  landed: boolean;
  /** The status that a 5xx or an outage has. */
  serverError: number;
}

function githubName({ api, method, path, body }: LoggedRequest) {
  if (api === "graphql") return /^\w+ \w+/.exec(String(body.query))![0];
  if (api === "git") return `git ${path.split("/").at(-1)}`;
  const tail = decodeURIComponent(path).replace(/^\/repos\/[^/]+\/[^/]+\//, "");
  return `${method} ${tail.replace(/[\da-f]{40}/g, "SHA").replace(/\d+/g, "N")}`;
}

const modelName = ({ stage }: RecordedCall) => `model ${stage}`;

/** Calls that run side by side arrive in any order, so each is counted among its own kind. */
export function callsOf({ github, model }: Scene) {
  const names = [...github.requests.map(githubName), ...model.calls.map(modelName)];
  return names.map((name, at) => `${name} #${names.slice(0, at + 1).filter((each) => each === name).length}`);
}

const statusOf = ({ fault, serverError }: Injection) => (/^\d+$/.test(fault) ? Number(fault) : serverError);

/** An error quotes the request's credential, as some proxies' and endpoints' do. */
function githubFault(injection: Injection, token: string): Fault {
  const { fault } = injection;
  if (fault === "reset" || fault === "hang" || fault === "cut" || fault === "html") return fault;
  const headers: Record<string, string> = fault === "429" ? { "retry-after": "1" } : {};
  return { status: statusOf(injection), headers, body: { message: `Refused for ${token}` } };
}

function modelFault(injection: Injection, { headers }: RecordedCall): Answer {
  const broken: Partial<Record<FaultName, () => Answer>> = { reset, hang, cut: cutStream, html: htmlBody };
  const details = { message: `Refused for ${headers.authorization}`, headers: { "retry-after": "0" } };
  return broken[injection.fault]?.() ?? httpError(statusOf(injection), details);
}

/** Gives a function that ends the fault and tells how many calls it struck. */
export function inject({ github, model }: Scene, injection: Injection) {
  const [kind, ordinal] = injection.call.split(" #");
  let [seen, struck] = [0, 0];
  const strikes = (name: string) => {
    if (name !== kind) return false;
    const due = ++seen === Number(ordinal) || (injection.fault === "outage" && struck > 0);
    if (due) struck++;
    return due;
  };
  github.inject({
    at: (request) => strikes(githubName(request)),
    // A read is cut in the middle of its true answer.
    when: injection.landed || (injection.fault === "cut" && !isWrite(injection.call)) ? "after" : "before",
    fault: githubFault(injection, github.token),
    times: Infinity,
  });
  model.settings.fault = (_, call) => (strikes(modelName(call)) ? modelFault(injection, call) : undefined);
  return () => {
    github.clearFaults();
    model.settings.fault = undefined;
    return struck;
  };
}

export const isWrite = (call: string) => /^(POST|PATCH|mutation) /.test(call);

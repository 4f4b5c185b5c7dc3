import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NO_TOKENS
} from "./chunk-FWZ2ZK32.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/fixture/scripted-model.ts
var NAME = "scripted";
var SCRIPTED_OPTIONS = {
  model: NAME,
  verify_model: NAME,
  prices: { [NAME]: { input: 0, output: 0 } },
  cache: false,
  // Only a simulated sandbox serves a script, so nothing is executed.
  sandbox: "none",
  allow_execution: true
};
function callsFor({ plan, calls, review, proof, refute, edit }, { messages, tools }) {
  const [opening] = messages;
  const instruction = (opening?.role === "user" ? opening.content.at(-1)?.text : void 0) ?? "";
  const name = instruction.match(/submit_\w+/g)?.at(-1) ?? "";
  if (name === "submit_plan") return [{ name, input: plan }];
  if (name === "submit_review")
    return messages.length === 1 && calls.length > 0 && tools.length > 0 ? calls : [{ name, input: review }];
  if (name === "submit_proof") return [{ name, input: proof?.submission }];
  if (name === "submit_edit") return [{ name, input: edit }];
  const refutation = Object.entries(refute).find(([title]) => instruction.includes(`
${title}
`))?.[1];
  return [{ name, input: refutation ?? { refuted: false, reason: "The script upholds it." } }];
}
function scriptedModel(answers) {
  return {
    complete(request) {
      const toolCalls = callsFor(answers, request).map((call, index) => ({
        id: `call_${index}`,
        name: call.name,
        input: call.input
      }));
      return Promise.resolve({ stop: "complete", text: "", toolCalls, usage: NO_TOKENS });
    }
  };
}

// src/adapters/fixture/simulated-sandbox.ts
function simulatedWorkbench({ submission, output }) {
  return {
    run({ side, files }) {
      const altered = files.some((file) => submission.files.every(({ path }) => path !== file.path));
      const passes = side === "base" !== altered;
      const ending = { kind: "exited", code: passes ? 0 : 1 };
      return Promise.resolve({ ending, output: passes ? "" : output, durationMs: 0, simulated: true });
    },
    close: () => Promise.resolve()
  };
}
function simulatedSandbox({ checks, proof }) {
  return {
    ...proof && { open: () => Promise.resolve(simulatedWorkbench(proof)) },
    run({ command }) {
      const [, check] = Object.entries(checks).find(([name]) => command.includes(`/skill/scripts/${name}`)) ?? [];
      if (!check) {
        const problem = "the fixture has no result for this script.";
        return Promise.reject(new InquestError("SANDBOX_UNAVAILABLE", problem, "Add one to its answers.checks."));
      }
      const { exitCode: code, output } = check;
      const ending = code === null ? { kind: "timed_out" } : { kind: "exited", code };
      return Promise.resolve({ ending, output, durationMs: 0, simulated: true });
    }
  };
}

export {
  SCRIPTED_OPTIONS,
  scriptedModel,
  simulatedSandbox
};

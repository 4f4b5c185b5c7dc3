// Runs Open Code Review, installed elsewhere, against the same scripted server.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { prose, type RecordedCall, startModelServer, toolCall } from "../../test/support/model-server.js";
import { git, type Sample } from "./corpus.js";
import { inScratch } from "./hosting.js";
import type { Claim } from "./scripts.js";

/** Each claim is made once, in the first conversation that shows its line, and survives the peer's filter. */
function responderOf(claims: readonly Claim[], fileCount: number) {
  let unsaid = claims;
  return (call: RecordedCall) => {
    const tools = call.body.tools?.map(({ name }) => name) ?? [];
    if (tools.includes("approve_all_comments")) return toolCall("approve_all_comments", {});
    // Its plan and its grouping have no tools. Given no groups, it would pay for a conversation on every file.
    if (!tools.includes("code_comment"))
      return prose(JSON.stringify([{ label: "all", files: [...Array(fileCount).keys()] }]));
    const shown = unsaid.filter(({ path, text }) => call.text.includes(path) && call.text.includes(text.trim()));
    unsaid = unsaid.filter((claim) => !shown.includes(claim));
    const comments = shown.map(({ path, text, title, description, suggestion }) => ({
      path,
      existing_code: text,
      content: `${title}. ${description} ${suggestion}`,
      category: "bug",
      severity: "high",
    }));
    return comments.length > 0 ? toolCall("code_comment", { comments }) : toolCall("task_done", { state: "DONE" });
  };
}

export async function reviewWithPeer(command: string, { name, dir, base, head }: Sample, claims: readonly Claim[]) {
  const fileCount = git(dir, "diff", "--name-only", base, head).split("\n").length;
  const model = await startModelServer({ other: responderOf(claims, fileCount) });
  const endpoint = { OCR_LLM_URL: `${model.url}/v1/messages`, OCR_LLM_TOKEN: "dummy", OCR_LLM_MODEL: "m" };
  const env = { PATH: process.env.PATH, ...endpoint, OCR_USE_ANTHROPIC: "true", OCR_NO_UPDATE: "1" };
  try {
    const args = ["review", "--from", base, "--to", head, "-f", "json"];
    const { stdout, stderr } = await inScratch((HOME) =>
      promisify(execFile)(command, args, { cwd: dir, env: { ...env, HOME }, maxBuffer: 2 ** 30 }),
    );
    const { status, comments } = JSON.parse(stdout);
    if (status !== "complete" || stderr.includes("grouping failed") || model.calls.some((call) => call.rejected))
      throw new Error(`The peer's review of ${name} did not go as scripted:\n${stderr}`);
    return { calls: model.calls, findings: (comments?.length ?? 0) as number };
  } finally {
    await model.close();
  }
}

import { describe, expect, it } from "vitest";
import { memoryContext } from "../../../src/core/index.js";
import { cancelled } from "../../../src/core/model/allowance.js";
import { hang } from "../../support/model-server.js";
import { draft, PAY_AFTER, PAY_BEFORE, priorOf, runReview, submitted } from "../../support/pipeline.js";

/** A review that is cancelled while its finding is verified. As with git, no file can be read after that. */
function cancelledReview(head: Record<string, string>, given: Parameters<typeof runReview>[0] = {}) {
  const controller = new AbortController();
  const pr = memoryContext({ "src/pay.js": PAY_BEFORE }, head);
  const tree = pr.head;
  pr.head = {
    ...tree,
    read: (path) =>
      controller.signal.aborted && path !== "src/refund.js" ? Promise.reject(cancelled()) : tree.read(path),
  };
  pr.change.headSha = "second";
  const verdict = () => {
    controller.abort();
    return hang();
  };
  const review = submitted([draft({ file: "src/refund.js" })]);
  return runReview({ ...given, ports: { pr, signal: controller.signal }, script: { review, verdict } });
}

describe("a cancelled review keeps what was found", () => {
  const head = { "src/pay.js": PAY_BEFORE, "src/refund.js": PAY_AFTER };

  it("when the rules have files of their own to read", async () => {
    const { report } = await cancelledReview(
      { ...head, "private/run.js": "run();\n" },
      { options: { never_send: "private/" } },
    );
    expect([...report.generalFindings, ...report.warnings].map(({ file }) => file)).toEqual(["src/refund.js"]);
  });

  it("when an earlier finding is yet to be re-examined", async () => {
    const first = await runReview({
      headSha: "first",
      head: { "src/pay.js": `${PAY_BEFORE}retry(forever);\n` },
      script: { review: submitted([draft({ title: "An earlier finding", evidence: "retry(forever);" })]) },
    });
    const { report } = await cancelledReview(head, { request: { prior: priorOf(first.report) } });
    const findings = [...report.generalFindings, ...report.warnings];
    expect(findings.map(({ file, state }) => `${file} ${state}`).sort()).toEqual([
      "src/pay.js open",
      "src/refund.js open",
    ]);
    expect(report.notices.map(({ code }) => code)).toContain("RECHECK_INCOMPLETE");
  });
});
